variable "mode" {
  type    = string
  default = "493"
}

variable "numbers" {
  type    = list(string)
  default = [31, 1000, 1.5, 1, -8, 12345678901234567]
}

variable "pattern" {
  description = "Such as $${name} or %%{host}"
  type        = string
  default     = "$$${name} $$ %%{host}"
}

locals {
  sizes   = { octal = "8", quoted = "010" }
  dollars = "$ $$ $${a} ${"$"}${var.mode} $ $a"
  percent = "%%{a} %%%{b} 100% %${var.mode}"
  escapes = "\u0007A\u001b\té \"q\" \\"
  nested  = replace("a\\b\n\"$", "\\", "$${x}")
  braces  = "$${a\\\\b}"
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
