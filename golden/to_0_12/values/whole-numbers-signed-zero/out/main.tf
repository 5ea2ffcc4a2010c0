# A zero has no sign in 0.11, and a negative number stays one through format().
# run: -var offset=2

variable "offset" {
  type    = number
  default = 0
}

variable "strict" {
  type    = string
  default = "1"
}

locals {
  none    = []
  relaxed = 0
}

output "in_map" {
  value = { back = 0 - var.offset, on = var.offset }
}

output "product" {
  value = -2 * length(local.none) + 0
}

output "formatted" {
  value = parseint(split(".", 1 / format("%d", -3))[0], 10)
}

output "branch_as_condition" {
  value = (false ? var.strict : tostring(local.relaxed)) ? "strict" : "relaxed"
}

output "chained" {
  value = floor((var.offset + 100) / 3 / 4)
}
