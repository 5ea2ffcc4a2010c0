# The conversions go, and the types that they gave stay.
# run: -var hosts=8 -var flag=0

variable "hosts" {
  type    = number
  default = 7
}

variable "flag" {
  type    = string
  default = "1"
}

locals {
  half = var.hosts / 2
}

output "half" {
  value = local.half
}

output "whole" {
  value = floor(local.half * 1.0) * 2
}

output "widened" {
  value = (var.hosts + 2) / 4
}

output "word" {
  value = "flag=${tobool(var.flag)}"
}

output "compared" {
  value = var.hosts + 1 == 8 ? "eight" : "other"
}

output "encoded" {
  value = jsonencode(tostring(var.hosts > 7))
}
