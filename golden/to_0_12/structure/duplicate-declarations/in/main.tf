# proof: repaired

variable "region" {
  default = "eu"
}

locals {
  port = 80
  name = "web"
}

output "url" {
  value = "${local.name}:${local.port}/${local.path}"
}
