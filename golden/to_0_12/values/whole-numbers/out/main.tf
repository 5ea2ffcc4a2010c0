# Dividing whole numbers dropped the remainder, toward zero.
# run: -var nodes=8 -var zones=3
# run: -var nodes=1 -var zones=1

variable "nodes" {
  type    = number
  default = 7
}

variable "zones" {
  type    = number
  default = 2
}

locals {
  per_zone = floor(var.nodes / var.zones)
  debt     = 3 - var.nodes
  names    = ["a", "b", "c", "d", "e"]
}

resource "null_resource" "pair" {
  count = floor(var.nodes / 2)

  triggers = {
    name = local.names[floor(count.index / 2)]
  }
}

output "through_local" {
  value = local.per_zone * var.zones
}

output "chained" {
  value = floor(var.nodes * 10 / 3 / 2)
}

output "rounded_up" {
  value = floor((var.nodes + var.zones - 1) / var.zones)
}

output "negative" {
  value = "${(local.debt - local.debt % 3) / 3 + 0} ${(-var.nodes - -var.nodes % 2) / 2 + 0}"
}

output "inside_ceil" {
  value = "${floor(var.nodes / 2)} ${floor(var.nodes / 2)}"
}

output "float_as_offset" {
  value = substr("abcdef", floor(max(var.nodes, 1) / 2), 1)
}

output "int_times_float" {
  value = var.nodes * 1.5
}

output "exact" {
  value = "${1024 / 4} ${var.nodes / 2.0} ${var.nodes % 2}"
}

output "commented" {
  /* before */
  value = floor(var.nodes / 2) /* after */
}
