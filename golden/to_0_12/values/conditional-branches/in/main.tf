# 0.11 converts a string branch to the type of the other one.
# run: -var prod=false
# run: -var encrypt=0 -var size=3

variable "prod" {
  default = "true"
}

variable "encrypt" {
  default = "1"
}

variable "size" {
  default = "05"
}

locals {
  encrypted = "${var.prod ? var.encrypt : false}"
  size      = "${var.prod ? var.size : 0}"
}

output "encrypted" {
  value = "encrypted=${local.encrypted}"
}

output "reversed" {
  value = "${!var.prod ? true : var.encrypt}"
}

output "nested" {
  value = "${var.prod ? (var.prod ? var.encrypt : false) : "0"}"
}

output "only_tested" {
  value = "${(var.prod ? var.encrypt : false) ? "yes" : "no"}"
}

output "size" {
  value = "${local.size}"
}

output "compared" {
  value = "${(var.prod ? var.size : 0) == 5 ? "five" : "other"}"
}

output "first_type_wins" {
  value = "${!var.prod ? 1 : 2.5}"
}

output "strings" {
  value = "${var.prod ? "a" : "b"}"
}
