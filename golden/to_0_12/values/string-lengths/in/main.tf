# A length of 0 gave "", and length() counted bytes.
# run: -var size=0
# run: -var size=-1 -var name=a

variable "size" {
  default = 3
}

variable "name" {
  default = "frontend"
}

locals {
  city  = "Zürich"
  lines = "a\r\nb"
}

output "by_variable" {
  value = "<${substr(md5(var.name), 0, var.size)}>"
}

output "all_but_last" {
  value = "<${substr(var.name, 0, length(var.name) - 1)}>"
}

output "zero" {
  value = "<${substr(var.name, 0, 0)}>"
}

output "at_most" {
  value = "${substr(var.name, 0, min(length(var.name), 4))}"
}

output "fixed" {
  value = "${substr(var.name, 0, 1)}${substr(var.name, 1, -1)}"
}

output "bytes" {
  value = "${length(local.city)} ${length("${var.name}-${local.city}")} ${length(local.lines)}"
}

output "ascii" {
  value = "${length(var.name)} ${length(list(local.city))}"
}

output "number_after_nothing" {
  value = "${substr(var.name, 0, 0)}${var.size + 1}"
}

output "text_before_nothing" {
  value = "${var.name}${substr(var.name, 0, 0)}"
}
