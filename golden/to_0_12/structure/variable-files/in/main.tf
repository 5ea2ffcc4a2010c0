# Automatic files merged their maps, in order.

variable "quotas" {
  type = "map"
}

variable "zones" {
  type = "list"
}

variable "pattern" {}
variable "mode" {}

output "all" {
  value = "${jsonencode(var.quotas)} ${join(",", var.zones)} ${var.pattern} ${var.mode}"
}
