variable "tags" {
  type    = map(string)
  default = { a = "b" }
}

resource "null_resource" "a" {
  triggers = var.tags
}
