terraform {
  backend "local" {}
}

variable "name" {}
variable "owner" {}
variable "count" {}
variable "enabled" {}
variable "debug" {}
variable "prompt" {}

variable "zones" {
  type = "list"
}

variable "rules" {
  type = "list"
}

variable "tags" {
  type = "map"
}

variable "limits" {
  default = {
    cpu    = 1
    memory = 8
  }
}

resource "null_resource" "server" {
  count = "${var.enabled ? var.count : 0}"

  triggers = {
    name  = "${var.name}-${var.owner}-${element(var.zones, count.index)}"
    flags = "--debug=${var.debug} ${var.prompt}"
  }
}

output "tags" {
  value = "${var.tags}"
}

output "limits" {
  value = "${var.limits}"
}

output "rules" {
  value = "${jsonencode(var.rules)}"
}
