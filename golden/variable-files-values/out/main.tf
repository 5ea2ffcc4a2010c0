# Each file spells the same variables its own way.
# run: -var-file=bare.tfvars
# run: -var-file=env/quoted.tfvars

terraform {
  required_version = ">= 0.12.20"
}

variable "size" {
  type    = string
  default = 1
}

variable "items" {
  type    = list(string)
  default = ["a"]
}

variable "text" {
  default = ""
}

output "all" {
  value = "${var.size == "2" ? "two" : "other"} ${jsonencode(var.items)} ${var.text}"
}
