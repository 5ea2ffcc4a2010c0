# A bare bool serves as a count and in arithmetic.
# run: -var create=0 -var spare=1

variable "create" {
  default = true
}

variable "spare" {
  default = false
}

variable "size" {
  default = 2
}

locals {
  wanted = "${var.create}"
}

resource "null_resource" "through_local" {
  count = "${local.wanted}"
}

resource "null_resource" "product" {
  count = "${var.create * var.size + (1 - var.spare)}"
}

resource "null_resource" "branch" {
  count = "${var.size > 1 ? var.create : 0}"
}

resource "null_resource" "plain" {
  count = "${var.size}"
}

module "worker" {
  source = "./worker"
  create = false
}

output "picked" {
  value = "${element(list("off", "on"), var.create)}"
}

output "largest" {
  value = "${max(var.create, var.spare)}"
}

output "compared" {
  value = "${var.create > 0 ? "some" : "none"}"
}

output "workers" {
  value = "${module.worker.total}"
}
