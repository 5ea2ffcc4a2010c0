# Each verb prints what Go printed.
# run: -var days=1 -var name=x

variable "days" {
  type    = number
  default = 30
}

variable "name" {
  type    = string
  default = "a&b<c>"
}

locals {
  ports   = [80, 443]
  address = "%s:%d"
}

output "large" {
  value = format("ttl=%d name=%s", var.days * 86400, var.name)
}

output "string_as_number" {
  value = format("node-%%!d(string=%02s)", var.days)
}

output "number_as_string" {
  value = format("%%!s(int=%d) days", var.days + 1)
}

output "constant_format" {
  value = format("%s:%%!d(string=%s)", "host", "80")
}

output "missing" {
  value = format("%s-%%!s(MISSING)", var.name)
}

output "extra" {
  value = format("%s%%!(EXTRA int=%d)", var.name, 1)
}

output "trailing" {
  value = format("%s at 100%%!(NOVERB)", var.name)
}

output "quoted" {
  value = replace(replace(replace(format("%q", var.name), "\\u003c", "<"), "\\u003e", ">"), "\\u0026", "&")
}

output "cut" {
  value = format("%.3s|%s|", var.name, replace(var.name, "/(?s).*/", ""))
}

output "positional" {
  value = format("%[2]s %[1]s", "a", "b")
}

output "list" {
  value = formatlist("%s:%s", var.name, local.ports)
}

output "width" {
  value = format("%${var.days % 7}d", 7)
}

output "fitting" {
  value = format("%s-%03d %.2f %t %x 100%%", var.name, var.days + 1, 1.5, var.days > 1, 255)
}
