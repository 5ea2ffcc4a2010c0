# Automatic files merged their maps, in order.

variable "quotas" {
  type = any
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  quotas_text = { for key, value in var.quotas : key => try(value == true ? "1" : (value == false ? "0" : value), value) }
}

variable "zones" {
  type = list(string)
}

variable "pattern" {
  type = string
}
variable "mode" {
  type = string
}

output "all" {
  value = "${jsonencode(local.quotas_text)} ${join(",", var.zones)} ${var.pattern} ${var.mode}"
}
