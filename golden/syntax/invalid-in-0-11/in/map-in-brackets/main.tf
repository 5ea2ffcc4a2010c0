variable "tags" {
  default = { a = "b" }
}

resource "null_resource" "a" {
  triggers = ["${var.tags}"]
}
