variable "printed" {}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  printed_text = var.printed == true ? "1" : (var.printed == false ? "0" : var.printed)
}

variable "tested" {
  type = bool
}

variable "tags" {
  type = map(string)
}

variable "terragrunt" {
  type = map(any)
}

output "line" {
  value = var.tested ? "--flag=${local.printed_text}" : ""
}
