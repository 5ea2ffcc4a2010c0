terraform {
  required_version = ">= 0.12.20"
}

variable "zones" {}

output "all" {
  value = var.zones
}
