# Text that is used as a whole number may be octal or hexadecimal.
# run: -var name=other

variable "name" {
  default = "web"
}

locals {
  mode = "0644"
  mask = "0x1F"
}

output "literals" {
  value = "${"010" + "0x10"}"
}

output "octal" {
  value = "${local.mode + 0}"
}

output "hexadecimal" {
  value = "${local.mask % 8}"
}

output "from_digest" {
  value = "${"0x${substr(md5(var.name), 0, 2)}" % 4}"
}

output "only_text" {
  value = "mode=${local.mode}"
}

output "as_float" {
  value = "${1.5 + local.mode}"
}

output "decimal" {
  value = "${"10" + 1}"
}
