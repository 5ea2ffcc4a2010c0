variable "mode" {
  default = 0755
}

variable "numbers" {
  default = [0x1F, 1e3, 1.50, 1.0, -010, 12345678901234567]
}

variable "pattern" {
  description = "Such as ${name} or %{host}"
  default     = "$${name} $$ %{host}"
}

locals {
  sizes   = { octal = 010, quoted = "010" }
  dollars = "$$ $$$$ $${a} $$${var.mode} $ $a"
  percent = "%{a} %%{b} 100% %${var.mode}"
  escapes = "\a\x41\033\t\u00e9 \"q\" \\"
  nested  = "${replace("a\\b\n\"$$", "\\", "$${x}")}"
  braces  = "$${a\\b}"
  joined  = "${"$"}{a} ${"%"}{b}"
}

output "numbers" {
  value = "${var.mode} ${join(" ", var.numbers)} ${jsonencode(local.sizes)} ${010 + 1}"
}

output "strings" {
  value = "${var.pattern}|${local.dollars}|${local.percent}|${local.escapes}"
}

output "nested" {
  value = "${local.nested}|${local.braces}|${local.joined}"
}
