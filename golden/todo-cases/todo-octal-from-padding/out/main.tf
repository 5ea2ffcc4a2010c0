# 0.11 reads the padded "010" as octal, so the sum is 9.
variable "node" {
  type    = number
  default = 10
}

locals {
  padded = format("%03d", var.node + 0)
}

output "next" {
  value = parseint(local.padded, substr(local.padded, 0, 1) == "0" ? 8 : 10) + 1
}
