# run: -var on=false -var size=5

variable "on" {
  type    = string
  default = "true"
}

variable "size" {
  type    = number
  default = 2
}

locals {
  grouped  = (var.size + 1) * 2 # parentheses stay
  negated  = ! (var.on && var.size > 3)
  spaced   = var.size
  doubled  = var.size
  operand  = (var.size + 1) * 2
  nested   = (var.on ? "a" : "b") == "a" ? "first" : "second"
  minus    = var.size - (1 - var.size)
  prefixed = "n${var.size}"
  adjacent = "${var.size}${var.size}"

  broken = (
    var.on
    ? "on"
    : "off"
  )

  in_text = "state: ${var.on ?
  "on" : "off"}."

  call = format(
    "%s-%s",
    var.on,
    var.size
  ) # after the call
}

output "numbers" {
  value = "${local.grouped} ${local.spaced} ${local.doubled} ${local.operand} ${local.minus}"
}

output "texts" {
  value = "${local.negated} ${local.nested} ${local.prefixed} ${local.adjacent}"
}

output "lines" {
  value = "${local.broken} ${local.in_text} ${local.call}"
}
