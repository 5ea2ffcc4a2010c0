terraform {
  required_version = ">= 0.12.20"
}

variable "fifo" {
  type = any
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  fifo_text = var.fifo == true ? "1" : (var.fifo == false ? "0" : var.fifo)
}

variable "computed" {
  type    = any
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  computed_text = var.computed == true ? "1" : (var.computed == false ? "0" : var.computed)
}

output "summary" {
  value = "${local.fifo_text}/${local.computed_text}"
}
