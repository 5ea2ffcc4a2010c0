variable "debug" {}
variable "create" {
  type = bool
}
variable "size" {
  type = number
}

variable "zones" {
  type = list(string)
}

resource "null_resource" "node" {
  count = var.create ? 1 : 0
}

output "summary" {
  value = concat(["--debug=${var.debug}", floor(var.size / 2), var.size == 5 ? "five" : "other"], var.zones)
}
