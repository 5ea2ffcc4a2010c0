# A bool that is only the default of a number must not keep other numbers out.
# run: -var digits=3

variable "digits" {
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  digits_text = var.digits == true ? "1" : (var.digits == false ? "0" : var.digits)
}

resource "random_string" "token" {
  length      = 8
  min_numeric = local.digits_text
}
