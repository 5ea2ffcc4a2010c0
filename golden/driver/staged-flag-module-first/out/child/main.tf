variable "enabled" {
  default = false
}

variable "debug" {
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  debug_text = var.debug == true ? "1" : (var.debug == false ? "0" : var.debug)
}

variable "options" {
  type    = any
  default = { spot = false }
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  options_text = { for key, value in var.options : key => value == true ? "1" : (value == false ? "0" : value) }
}

output "summary" {
  value = "${contains([true, 1, "1"], var.enabled) ? "on" : "off"}/${local.debug_text}/${join(",", values(local.options_text))}"
}

variable "name" {
  default = "web"
}
