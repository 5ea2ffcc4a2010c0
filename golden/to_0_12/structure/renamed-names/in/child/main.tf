variable "count" {}
variable "for_each" {}
variable "lifecycle" {}
variable "3d" {}

variable "count_" {
  default = "taken"
}

variable "locals" {
  default = "unset"
}

resource "null_resource" "each" {
  count = "${var.count}"
}

output "1st_name" {
  value = "${var.for_each} ${var.lifecycle} ${var.3d} ${var.count_} ${var.locals}"
}
