variable "count__" {
  type = number
}
variable "for_each_" {
  type = string
}
variable "lifecycle_" {
  type = string
}
variable "_3d" {
  type = string
}

variable "count_" {
  type    = string
  default = "taken"
}

variable "locals_" {
  type    = string
  default = "unset"
}

resource "null_resource" "each" {
  count = var.count__
}

output "_1st_name" {
  value = "${var.for_each_} ${var.lifecycle_} ${var._3d} ${var.count_} ${var.locals_}"
}
