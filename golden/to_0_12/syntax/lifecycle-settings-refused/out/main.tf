# proof: none, 0.11 refuses these too

data "template_file" "text" {
  lifecycle {
    create_before_destroy = true
  }
}

resource "null_resource" "twice" {
  lifecycle {
    prevent_destory = true
  }

  lifecycle {
    create_before_destroy = true
  }
}
