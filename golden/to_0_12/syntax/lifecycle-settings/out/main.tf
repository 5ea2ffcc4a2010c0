resource "null_resource" "digits" {
  lifecycle {
    create_before_destroy = true # a number
    prevent_destroy       = false
  }
}

resource "null_resource" "words" {
  lifecycle {
    create_before_destroy = true
    prevent_destroy       = false
    ignore_changes        = [triggers]
  }
}

resource "null_resource" "bools" {
  # A key of this name is only data.
  triggers = {
    lifecycle = "1"
  }

  lifecycle {
    create_before_destroy = true
  }
}
