# proof: none, 0.12 computes more exactly

variable "total" {
  type    = number
  default = 7
}

output "product" {
  # TF-UPGRADE-TODO: 0.11 rounded this to a 64-bit float at each step, and 0.12 keeps more digits.
  # Check the plan, and round it, for instance with format("%.2f", ...).
  value = "share-${var.total * 0.1}"
}

output "third" {
  # TF-UPGRADE-TODO: 0.11 rounded this to a 64-bit float at each step, and 0.12 keeps more digits.
  # Check the plan, and round it, for instance with format("%.2f", ...).
  value = 1.0 / 3
}

output "rounded_up" {
  # TF-UPGRADE-TODO: 0.11 rounded this to a 64-bit float at each step, and 0.12 keeps more digits.
  # Check the plan, and round it, for instance with format("%.2f", ...).
  value = ceil(100 * 0.07)
}

output "overflow" {
  # TF-UPGRADE-TODO: this overflowed 64 bits and wrapped around in 0.11, and does not in 0.12.
  # Check the plan for what depends on it.
  value = 9223372036854775807 + var.total
}

output "exact" {
  value = var.total * 0.5
}

output "formatted" {
  value = format("%.2f", var.total / 3.0)
}

output "far_from_whole" {
  value = ceil(var.total / 3.0)
}
