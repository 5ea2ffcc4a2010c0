# run: -var-file=prod.tfvars

variable "region" {
  type    = string
  default = "none"
}

variable "zones" {
  type    = list(string)
  default = []
}

output "summary" {
  value = "${var.region} ${join(",", local.all)} ${local.native} ${local.debug_text}"
}
