# proof: none, 0.12 computes more exactly

variable "total" {
  default = 7
}

output "product" {
  value = "share-${var.total * 0.1}"
}

output "third" {
  value = "${1.0 / 3}"
}

output "rounded_up" {
  value = "${ceil(100 * 0.07)}"
}

output "overflow" {
  value = "${9223372036854775807 + var.total}"
}

output "exact" {
  value = "${var.total * 0.5}"
}

output "formatted" {
  value = "${format("%.2f", var.total / 3.0)}"
}

output "far_from_whole" {
  value = "${ceil(var.total / 3.0)}"
}
