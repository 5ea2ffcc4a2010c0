terraform {
  backend "local" {}
}

variable "name" {
  type = string
}
variable "owner" {
  type = string
}
# TF-UPGRADE-TODO: 0.12 does not allow the name "count", so it is now "count_".
# Use the new name in any -var, TF_VAR_ or module call that is not in this tree.
variable "count_" {
  type = number
}
variable "enabled" {
  type = bool
}
variable "debug" {}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  debug_text = var.debug == true ? "1" : (var.debug == false ? "0" : var.debug)
}

variable "prompt" {
  type = string
}

variable "zones" {
  type = list(string)
}

variable "rules" {
  type = list(map(string))
}

variable "tags" {
  type = map(string)
}

variable "limits" {
  type    = map(string)
  default = {}
}

locals {
  limits = merge({
    cpu    = 1
    memory = 8
  }, var.limits)
}

resource "null_resource" "server" {
  count = var.enabled ? var.count_ : 0

  triggers = {
    name  = "${var.name}-${var.owner}-${element(var.zones, count.index)}"
    flags = "--debug=${local.debug_text} ${var.prompt}"
  }
}

output "tags" {
  value = var.tags
}

output "limits" {
  value = local.limits
}

output "rules" {
  value = jsonencode(var.rules)
}
