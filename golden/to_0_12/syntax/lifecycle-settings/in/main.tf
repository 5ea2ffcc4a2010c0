resource "null_resource" "digits" {
  lifecycle {
    create_before_destroy = 1 # a number
    prevent_destroy       = "0"
  }
}

resource "null_resource" "words" {
  lifecycle = {
    create_before_destroy = "True"
    prevent_destroy       = ""
    ignore_changes        = "triggers"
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
