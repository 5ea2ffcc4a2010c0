# run: -var-file=prod.tfvars

variable "region" {
  default = "none"
}

variable "zones" {
  default = []
}

output "summary" {
  value = "${var.region} ${join(",", local.all)} ${local.native} ${var.debug}"
}
