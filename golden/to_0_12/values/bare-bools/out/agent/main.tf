variable "verbose" {
  type = any
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  verbose_text = var.verbose == true ? "1" : (var.verbose == false ? "0" : var.verbose)
}

variable "colour" {
  type = any
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  colour_text = var.colour == true ? "1" : (var.colour == false ? "0" : var.colour)
}

variable "enabled" {
  type = bool
}

variable "modes" {
  type = any
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  modes_text = [for item in var.modes : item == true ? "1" : (item == false ? "0" : item)]
}

output "command" {
  value = var.enabled ? format("agent -v=%s -m=%s", local.verbose_text, join(",", local.modes_text)) : ""
}

output "colour" {
  value = local.colour_text
}
