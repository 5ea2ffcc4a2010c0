# A bare bool serves as a count and in arithmetic.
# run: -var create=0 -var spare=1

variable "create" {
  type    = bool
  default = true
}

variable "spare" {
  type    = bool
  default = false
}

variable "size" {
  type    = number
  default = 2
}

locals {
  wanted = var.create
}

resource "null_resource" "through_local" {
  count = local.wanted ? 1 : 0
}

resource "null_resource" "product" {
  count = (var.create ? 1 : 0) * var.size + (var.spare ? 0 : 1)
}

resource "null_resource" "branch" {
  count = var.size > 1 && var.create ? 1 : 0
}

resource "null_resource" "plain" {
  count = var.size
}

module "worker" {
  source = "./worker"
  create = false
}

output "picked" {
  value = element(["off", "on"], var.create ? 1 : 0)
}

output "largest" {
  value = max(var.create ? 1 : 0, var.spare ? 1 : 0)
}

output "compared" {
  value = var.create ? "some" : "none"
}

output "workers" {
  value = module.worker.total
}
