# Automatic files merged their maps, in order.

variable "quotas" {
  type = map(string)
}

variable "zones" {
  type = list(string)
}

variable "pattern" {}
variable "mode" {}

output "all" {
  value = "${jsonencode(var.quotas)} ${join(",", var.zones)} ${var.pattern} ${var.mode}"
}
