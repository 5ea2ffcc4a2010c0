# Quoted types, bare labels, equals signs and surplus labels.

variable "name" {
  type        = string
  default     = "web"
  description = "A name"
}

locals {
  port = 80 # of the server
}

provider "null" {}

/* type */
/* name */
// header
resource "null_resource" "server" {
  triggers = {
    name = var.name
  }
}

resource "null_resource" "one_line" {
  count    = 1
  triggers = { a = "b" }
}

output "url" { value = "${var.name}:${local.port}" }

variable "holes" {
  type    = list(string)
  default = ["a", "b"]
}

variable "no_comma" {
  type    = list(list(string))
  default = [["a"], ["b"]]
}

output "lists" {
  value = concat(var.holes, var.no_comma[1])
}
