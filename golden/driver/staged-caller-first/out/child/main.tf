variable "debug" {
  type = any
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  debug_text = var.debug == true ? "1" : (var.debug == false ? "0" : var.debug)
}

variable "create" {
  type = bool
}
variable "size" {
  type = number
}

variable "zones" {
  type = list(string)
}

resource "null_resource" "node" {
  count = var.create ? 1 : 0
}

output "summary" {
  value = concat(["--debug=${local.debug_text}", floor(var.size / 2), var.size == 5 ? "five" : "other"], var.zones)
}
