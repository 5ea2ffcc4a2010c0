variable "fifo" {}

variable "computed" {
  default = false
}

output "summary" {
  value = "${var.fifo}/${var.computed}"
}
