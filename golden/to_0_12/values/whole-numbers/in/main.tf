# Dividing whole numbers dropped the remainder, toward zero.
# run: -var nodes=8 -var zones=3
# run: -var nodes=1 -var zones=1

variable "nodes" {
  default = 7
}

variable "zones" {
  default = "2"
}

locals {
  per_zone = "${var.nodes / var.zones}"
  debt     = "${3 - var.nodes}"
  names    = ["a", "b", "c", "d", "e"]
}

resource "null_resource" "pair" {
  count = "${var.nodes / 2}"

  triggers = {
    name = "${local.names[count.index / 2]}"
  }
}

output "through_local" {
  value = "${local.per_zone * var.zones}"
}

output "chained" {
  value = "${var.nodes * 10 / 3 / 2}"
}

output "rounded_up" {
  value = "${(var.nodes + var.zones - 1) / var.zones}"
}

output "negative" {
  value = "${local.debt / 3} ${-var.nodes / 2}"
}

output "inside_ceil" {
  value = "${ceil(var.nodes / 2)} ${floor(var.nodes / 2)}"
}

output "float_as_offset" {
  value = "${substr("abcdef", max(var.nodes, 1) / 2, 1)}"
}

output "int_times_float" {
  value = "${var.nodes * 1.5}"
}

output "exact" {
  value = "${1024 / 4} ${var.nodes / 2.0} ${var.nodes % 2}"
}

output "commented" {
  value = /* before */ "${var.nodes / 2}" /* after */
}
