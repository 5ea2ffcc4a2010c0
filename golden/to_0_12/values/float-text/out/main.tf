# A float from a million up, or below 0.0001, had an exponent.
# run: -var gigabytes=1

variable "gigabytes" {
  type    = number
  default = 4
}

locals {
  bytes = format("%g", var.gigabytes * pow(1024, 3))
}

module "limit" {
  source = "./limit"
  size   = 2000000
}

output "bytes" {
  value = "--max=${local.bytes}"
}

output "tiny" {
  value = format("%g", 1.0 / 65536)
}

output "small" {
  value = pow(2, 10)
}

output "whole" {
  value = floor(pow(2, 30))
}

output "integer" {
  value = var.gigabytes * 1073741824
}

output "child" {
  value = module.limit.size
}
