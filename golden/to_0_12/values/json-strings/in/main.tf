# 0.11 quotes every scalar in JSON, at any depth and wherever it comes from.
# run: -var-file=.outside/ports.tfvars

variable "units" {
  default = 2
}

variable "ports" {
  default = []
}

resource "random_id" "task" {
  byte_length = 2
}

locals {
  known = {
    cpu       = "${var.units * 128}"
    essential = "${var.units > 1}"
    length    = "${random_id.task.byte_length}"
    command   = ["serve", "${var.units + 1}"]
    limits    = { memory = "${var.units * 256}", names = ["a"] }
  }

  unknown = {
    name  = "say \"1\" is true \\ 2"
    ports = "${var.ports}"
  }
}

output "known" {
  value = "${jsonencode(local.known)}"
}

output "called" {
  value = "${jsonencode(merge(local.known, map("half", var.units / 2), map("zones", list("a"))))}"
}

output "unknown" {
  value = "${jsonencode(local.unknown)}"
}
