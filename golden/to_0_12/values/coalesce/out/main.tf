# Every argument may be empty, unless one visibly never is.
# run: -var first=a -var 'extra=["x"]'

variable "first" {
  type    = string
  default = ""
}

variable "second" {
  type    = string
  default = ""
}

variable "extra" {
  type    = list(string)
  default = []
}

resource "null_resource" "absent" {
  count = 0
}

locals {
  fallback = "default"
  nested   = try(coalesce(var.first, try(coalesce(var.second, var.first), "")), "")
}

module "name" {
  source = "./name"
  given  = var.first
}

output "nested" {
  value = "<${local.nested}>"
}

output "with_empty" {
  value = "<${try(coalesce(var.first, var.second, ""), "")}>"
}

output "only_empty" {
  value = "<${var.first}>"
}

output "never_empty" {
  value = "${coalesce(var.first, local.fallback)}-${coalesce(var.first, "${var.second}-x")}"
}

output "lists" {
  value = try(coalescelist(var.extra, null_resource.absent[*].id), [])
}

output "padded" {
  value = "<${try(null_resource.absent[0].id, "")}>"
}

output "padded_later" {
  value = "<${element(coalescelist(var.extra, null_resource.absent[*].id, [""]), 0)}>"
}

output "padded_and_wrapped" {
  value = "<${element(concat(try(coalescelist(var.extra, null_resource.absent[*].id), []), [""]), 1)}>"
}

output "from_child" {
  value = "<${try(coalesce(module.name.name, join("", null_resource.absent[*].id)), "")}>"
}
