terraform {
  backend "local" {}
}

variable "size" {
  default = 1
}

variable "debug" {
  default = false
}

variable "owner" {
  default = "nobody"
}

variable "prompt" {
  default = ""
}

variable "tags" {
  type    = map(string)
  default = {}
}

resource "null_resource" "queue" {
  count = var.size

  triggers = {
    owner = var.owner
    level = var.debug ? "debug" : "info"
  }
}

output "tags" {
  value = var.tags
}
