# Every argument may be empty, unless one visibly never is.
# run: -var first=a -var 'extra=["x"]'

variable "first" {
  default = ""
}

variable "second" {
  default = ""
}

variable "extra" {
  default = []
}

resource "null_resource" "absent" {
  count = 0
}

locals {
  fallback = "default"
  nested   = "${coalesce(var.first, coalesce(var.second, var.first))}"
}

module "name" {
  source = "./name"
  given  = "${var.first}"
}

output "nested" {
  value = "<${local.nested}>"
}

output "with_empty" {
  value = "<${coalesce(var.first, var.second, "")}>"
}

output "only_empty" {
  value = "<${coalesce(var.first, "")}>"
}

output "never_empty" {
  value = "${coalesce(var.first, local.fallback)}-${coalesce(var.first, "${var.second}-x")}"
}

output "lists" {
  value = "${coalescelist(var.extra, null_resource.absent.*.id)}"
}

output "padded" {
  value = "<${element(coalescelist(null_resource.absent.*.id, list("")), 0)}>"
}

output "padded_later" {
  value = "<${element(concat(coalescelist(var.extra, null_resource.absent.*.id), list("")), 0)}>"
}

output "padded_and_wrapped" {
  value = "<${element(concat(coalescelist(var.extra, null_resource.absent.*.id), list("")), 1)}>"
}

output "from_child" {
  value = "<${coalesce(module.name.name, join("", null_resource.absent.*.id))}>"
}
