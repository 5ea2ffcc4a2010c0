# Each verb prints what Go printed.
# run: -var days=1 -var name=x

variable "days" {
  default = 30
}

variable "name" {
  default = "a&b<c>"
}

locals {
  ports   = [80, 443]
  address = "%s:%d"
}

output "large" {
  value = "${format("ttl=%v name=%v", var.days * 86400, var.name)}"
}

output "string_as_number" {
  value = "${format("node-%02d", var.days)}"
}

output "number_as_string" {
  value = "${format("%s days", var.days + 1)}"
}

output "constant_format" {
  value = "${format(local.address, "host", "80")}"
}

output "missing" {
  value = "${format("%s-%s", var.name)}"
}

output "extra" {
  value = "${format("%s", var.name, 1)}"
}

output "trailing" {
  value = "${format("%s at 100%", var.name)}"
}

output "quoted" {
  value = "${format("%q", var.name)}"
}

output "cut" {
  value = "${format("%.3v|%.0s|", var.name, var.name)}"
}

output "positional" {
  value = "${format("%[2]s %[1]s", "a", "b", "unused")}"
}

output "list" {
  value = "${formatlist("%s:%v", var.name, local.ports)}"
}

output "width" {
  value = "${format("%*d", var.days % 7, 7)}"
}

output "fitting" {
  value = "${format("%s-%03d %.2f %t %x 100%%", var.name, var.days + 1, 1.5, var.days > 1, 255)}"
}
