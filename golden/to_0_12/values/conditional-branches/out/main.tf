# 0.11 converts a string branch to the type of the other one.
# run: -var prod=false
# run: -var encrypt=0 -var size=3

variable "prod" {
  type    = bool
  default = true
}

variable "encrypt" {
  type    = string
  default = "1"
}

variable "size" {
  type    = string
  default = "05"
}

locals {
  encrypted = var.prod ? tobool(var.encrypt) : false
  size      = var.prod ? tonumber(var.size) : 0
}

output "encrypted" {
  value = "encrypted=${local.encrypted}"
}

output "reversed" {
  value = ! var.prod ? true : tobool(var.encrypt)
}

output "nested" {
  value = var.prod ? tobool(var.prod ? var.encrypt : false) : false
}

output "only_tested" {
  value = (var.prod ? var.encrypt : false) ? "yes" : "no"
}

output "size" {
  value = local.size
}

output "compared" {
  value = tonumber(var.prod ? var.size : 0) == 5 ? "five" : "other"
}

output "first_type_wins" {
  value = ! var.prod ? 1 : 2
}

output "strings" {
  value = var.prod ? "a" : "b"
}
