# 0.11 quotes every scalar in JSON, at any depth and wherever it comes from.
# run: -var-file=.outside/ports.tfvars

variable "units" {
  type    = number
  default = 2
}

variable "ports" {
  type    = any
  default = []
}

resource "random_id" "task" {
  byte_length = 2
}

locals {
  known = {
    cpu       = tostring(var.units * 128)
    essential = tostring(var.units > 1)
    length    = tostring(random_id.task.byte_length)
    command   = ["serve", tostring(var.units + 1)]
    limits    = { memory = tostring(var.units * 256), names = ["a"] }
  }

  unknown = {
    name  = "say \"1\" is true \\ 2"
    ports = var.ports
  }
}

output "known" {
  value = jsonencode(local.known)
}

output "called" {
  value = jsonencode(merge(local.known, { half = tostring(floor(var.units / 2)) }, { zones = ["a"] }))
}

output "unknown" {
  # The replace() quotes numbers and bools, as jsonencode() did in Terraform 0.11.
  value = replace(jsonencode(local.unknown), "/\"((?:[^\"\\\\]|\\\\.)*)\"|([-.0-9]+|true|false)/", "\"$1$2\"")
}
