variable "enabled" {
  type    = bool
  default = true
}

variable "debug" {
  default = "0"
}

variable "count_" {}

variable "zones" {
  type = list(any)
}

provider "null" {
  alias = "audit"
}

resource "null_resource" "node" {
  provider = null.audit
  count    = var.enabled ? var.count_ : 0
}

output "ids" {
  value = null_resource.node[*].id
}

output "total" {
  value = length(null_resource.node)
}

output "enabled" {
  value = var.enabled
}

output "flag" {
  value = "--debug=${var.debug} --share=${var.count_ / 2}"
}
