# The conversions go, and the types that they gave stay.
# run: -var hosts=8 -var flag=0

variable "hosts" {
  default = "7"
}

variable "flag" {
  default = "1"
}

locals {
  half = "${__builtin_StringToFloat(var.hosts) / 2}"
}

output "half" {
  value = "${local.half}"
}

output "whole" {
  value = "${__builtin_FloatToInt(local.half * 1.0) * 2}"
}

output "widened" {
  value = "${__builtin_IntToFloat(var.hosts + 2) / 4}"
}

output "word" {
  value = "flag=${__builtin_StringToBool(var.flag)}"
}

output "compared" {
  value = "${__builtin_IntToString(var.hosts + 1) == "8" ? "eight" : "other"}"
}

output "encoded" {
  value = "${jsonencode(__builtin_BoolToString(var.hosts > 7))}"
}
