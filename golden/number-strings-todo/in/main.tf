# proof: none, only some of the values are octal

variable "month" {
  default = "012"
}

output "next" {
  value = "${var.month + 1}"
}
