variable "count__" {}
variable "for_each_" {}
variable "lifecycle_" {}
variable "_3d" {}

variable "count_" {
  default = "taken"
}

variable "locals_" {
  default = "unset"
}

resource "null_resource" "each" {
  count = var.count__
}

output "_1st_name" {
  value = "${var.for_each_} ${var.lifecycle_} ${var._3d} ${var.count_} ${var.locals_}"
}
