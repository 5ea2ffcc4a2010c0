terraform {
  required_version = ">= 0.12.20"

  required_providers {
    null = ">= 2.1"
  }
}

variable "tags" {
  type    = map(string)
  default = { a = "b" }
}

resource "null_resource" "a" {
  triggers = var.tags
}
