# Read whole, by index or through lookup, a resource's "true" and "false" were "1" and "0".
# run: -var public=true

variable "public" {
  type    = string
  default = "false"
}

resource "null_resource" "policy" {
  triggers = {
    locked = "true"
    public = var.public
    name   = "main"
  }
}

resource "random_shuffle" "words" {
  input = ["true"]
}

locals {
  settings = { for key, value in null_resource.policy.triggers : key => lookup({ "true" = "1", "false" = "0" }, value, value) }
}

output "by_index" {
  value = "locked=${null_resource.policy.triggers["locked"] ? "1" : "0"}"
}

output "by_lookup" {
  value = lookup({ for key, value in null_resource.policy.triggers : key => lookup({ "true" = "1", "false" = "0" }, value, value) }, "public", "unset")
}

output "through_local" {
  value = "${local.settings["locked"]} ${local.settings["name"]}"
}

output "whole" {
  value = jsonencode({ for key, value in null_resource.policy.triggers : key => lookup({ "true" = "1", "false" = "0" }, value, value) })
}

output "list" {
  value = join(",", [for item in random_shuffle.words.input : lookup({ "true" = "1", "false" = "0" }, item, item)])
}

output "by_dot" {
  value = null_resource.policy.triggers.locked
}

output "only_tested" {
  value = null_resource.policy.triggers["locked"] ? "yes" : "no"
}

output "not_a_bool" {
  value = null_resource.policy.triggers["name"]
}
