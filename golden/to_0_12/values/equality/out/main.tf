# The right side takes the type of the left, and every stored value is a string.
# run: -var replicas=2 -var mode=1 -var leader=0
# run: -var-file=quoted.tfvars

variable "replicas" {
  type    = number
  default = 1
}

variable "mode" {
  type    = string
  default = "true"
}

variable "leader" {
  type    = string
  default = "1"
}

variable "ports" {
  type    = list(string)
  default = [80, 443]
}

locals {
  total  = var.replicas + 1
  is_big = var.replicas > 1
  sizes  = { small = 1, large = "2" }
}

resource "null_resource" "node" {
  count = 2

  triggers = {
    role = count.index == tonumber(var.leader) ? "leader" : "follower"
    last = var.replicas != count.index ? "no" : "yes"
  }
}

module "check" {
  source = "./check"
  left   = 2
  right  = local.total
}

output "number_local" {
  value = local.total == 2 ? "two" : "other"
}

output "bool_local" {
  value = ! local.is_big ? "small" : "big"
}

output "bool_local_and_digit" {
  value = local.is_big == "1" ? "never" : "always"
}

output "bool_and_string" {
  value = tostring(local.is_big) == var.mode ? "same" : "different"
}

output "bool_on_the_left" {
  value = var.mode ? "on" : "off"
}

output "bool_on_the_right" {
  value = var.mode != "true" ? "off" : "on"
}

output "length" {
  value = length(var.ports) == 2 ? "pair" : "other"
}

output "list_item" {
  value = var.ports[0] == "80" && var.ports[1] == "443" ? "web" : "other"
}

output "map_item" {
  value = local.sizes["small"] == var.replicas || local.sizes["large"] == "2" ? "known" : "other"
}

output "float_truncated" {
  value = 1 == 1 ? "equal" : "unequal"
}

output "strings" {
  value = var.mode == "" ? "unset" : "set"
}

output "child" {
  value = module.check.same
}
