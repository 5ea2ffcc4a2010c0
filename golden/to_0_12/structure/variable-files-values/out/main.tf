# Each file spells the same variables its own way.
# run: -var-file=bare.tfvars
# run: -var-file=env/quoted.tfvars

terraform {
  required_version = ">= 0.12.20"
}

variable "size" {
  type    = string
  default = "1"
}

variable "items" {
  type    = any
  default = ["a"]
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  items_text = [for item in var.items : try(item == true ? "1" : (item == false ? "0" : item), item)]
}

variable "text" {
  type    = string
  default = ""
}

output "all" {
  value = "${var.size == "2" ? "two" : "other"} ${jsonencode(local.items_text)} ${var.text}"
}
