# Read whole, by index or through lookup, a resource's "true" and "false" were "1" and "0".
# run: -var public=true

variable "public" {
  default = "false"
}

resource "null_resource" "policy" {
  triggers = {
    locked = "true"
    public = "${var.public}"
    name   = "main"
  }
}

resource "random_shuffle" "words" {
  input = ["true"]
}

locals {
  settings = "${null_resource.policy.triggers}"
}

output "by_index" {
  value = "locked=${null_resource.policy.triggers["locked"]}"
}

output "by_lookup" {
  value = "${lookup(null_resource.policy.triggers, "public", "unset")}"
}

output "through_local" {
  value = "${local.settings["locked"]} ${local.settings["name"]}"
}

output "whole" {
  value = "${jsonencode(null_resource.policy.triggers)}"
}

output "list" {
  value = "${join(",", random_shuffle.words.input)}"
}

output "by_dot" {
  value = "${null_resource.policy.triggers.locked}"
}

output "only_tested" {
  value = "${null_resource.policy.triggers["locked"] ? "yes" : "no"}"
}

output "not_a_bool" {
  value = "${null_resource.policy.triggers["name"]}"
}
