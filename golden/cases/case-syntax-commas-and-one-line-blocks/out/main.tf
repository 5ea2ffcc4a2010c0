# Commas may separate arguments, and a one-line block may hold several.

variable "region" {
  type        = string
  default     = "eu-west-1"
  description = "Where to deploy"
}
variable "tier" {
  type    = string
  default = "web"
}

locals {
  name = "${var.tier}-${var.region}"
  port = "8080"
}

output "endpoint" {
  value       = "${local.name}:${local.port}"
  description = "Host and port"
}
output "region" { value = var.region }
