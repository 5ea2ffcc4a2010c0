variable "direct" {
  type    = any
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  direct_text = var.direct == true ? "1" : (var.direct == false ? "0" : var.direct)
}

variable "local" {
  type    = any
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  local_text = var.local == true ? "1" : (var.local == false ? "0" : var.local)
}

variable "attribute" {
  type    = any
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  attribute_text = var.attribute == true ? "1" : (var.attribute == false ? "0" : var.attribute)
}

variable "options" { type = any }

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  options_text = { for key, value in var.options : key => try(value == true ? "1" : (value == false ? "0" : value), value) }
}

output "summary" {
  value = "${local.direct_text} ${local.local_text} ${local.attribute_text} ${jsonencode(local.options_text)}"
}
