# Each file spells the same variables its own way.
# run: -var-file=bare.tfvars
# run: -var-file=env/quoted.tfvars

variable "size" {
  default = 1
}

variable "items" {
  default = ["a"]
}

variable "text" {
  default = ""
}

output "all" {
  value = "${var.size == 2 ? "two" : "other"} ${jsonencode(var.items)} ${var.text}"
}
