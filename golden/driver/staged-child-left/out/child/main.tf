variable "nodes" {}
variable "spares" {}

variable "name" {
  type = "string"
}

resource "null_resource" "node" {
  count = "${var.nodes + var.spares}"
}

output "nodes" {
  value = "${var.nodes}"
}

output "spares" {
  value = "${var.spares}"
}

output "name" {
  value = "${var.name}"
}
