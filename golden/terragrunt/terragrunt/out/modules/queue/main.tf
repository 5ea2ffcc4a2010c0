terraform {
  backend "local" {}
}

variable "size" {
  type    = number
  default = 1
}

variable "debug" {
  type    = bool
  default = false
}

variable "owner" {
  type    = string
  default = "nobody"
}

variable "prompt" {
  type    = string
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
