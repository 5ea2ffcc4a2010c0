# proof: later
# Both releases can parse this file. Its constraint says which meaning it has.

terraform {
  required_version = ">= 0.12"
}

variable "enabled" {
  default = true
}

resource "null_resource" "node" {
  count = var.enabled ? 1 : 0

  triggers = {
    enabled = var.enabled
  }
}

output "text" {
  value = "${7 / 2} $$ ${var.enabled}"
}
