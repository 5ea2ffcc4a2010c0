# Text that is used as a whole number may be octal or hexadecimal.
# run: -var name=other

variable "name" {
  type    = string
  default = "web"
}

locals {
  mode = "0644"
  mask = "0x1F"
}

output "literals" {
  value = 8 + 16
}

output "octal" {
  value = parseint(local.mode, 8) + 0
}

output "hexadecimal" {
  value = parseint(trimprefix(local.mask, "0x"), 16) % 8
}

output "from_digest" {
  value = parseint(trimprefix("0x${substr(md5(var.name), 0, 2)}", "0x"), 16) % 4
}

output "only_text" {
  value = "mode=${local.mode}"
}

output "as_float" {
  value = 1.5 + local.mode
}

output "decimal" {
  value = "10" + 1
}
