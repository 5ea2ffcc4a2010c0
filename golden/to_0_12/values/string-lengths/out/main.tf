# A length of 0 gave "", and length() counted bytes.
# run: -var size=0
# run: -var size=-1 -var name=a

variable "size" {
  type    = number
  default = 3
}

variable "name" {
  type    = string
  default = "frontend"
}

locals {
  city  = "Zürich"
  lines = "a\r\nb"
}

output "by_variable" {
  value = "<${var.size == 0 ? "" : substr(md5(var.name), 0, var.size)}>"
}

output "all_but_last" {
  value = "<${length(var.name) - 1 == 0 ? "" : substr(var.name, 0, length(var.name) - 1)}>"
}

output "zero" {
  value = "<>"
}

output "at_most" {
  value = substr(var.name, 0, min(length(var.name), 4))
}

output "fixed" {
  value = "${substr(var.name, 0, 1)}${substr(var.name, 1, -1)}"
}

output "bytes" {
  value = "${length(replace(urlencode(local.city), "/%../", "_"))} ${length(replace(urlencode("${var.name}-${local.city}"), "/%../", "_"))} ${length(replace(urlencode(local.lines), "/%../", "_"))}"
}

output "ascii" {
  value = "${length(var.name)} ${length([local.city])}"
}

output "number_after_nothing" {
  value = tostring(var.size + 1)
}

output "text_before_nothing" {
  value = var.name
}
