variable "create" {
  type    = bool
  default = true
}

# Callers must give it something, even where nothing reads it.
variable "size" {
  type = string
}

# One caller gives it a text that may be empty.
variable "width" {
  type    = string
  default = "2"
}

variable "height" {
  type = number
}

variable "verbose" {
  type    = any
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  verbose_text = var.verbose == true ? "1" : (var.verbose == false ? "0" : var.verbose)
}

variable "rules" {
  type    = list(map(string))
  default = []
}

resource "random_id" "optional" {
  count       = var.create ? 1 : 0
  byte_length = var.size
}

resource "random_pet" "optional" {
  count  = var.create ? 1 : 0
  length = var.width
}

resource "random_id" "always" {
  byte_length = var.height
  prefix      = "verbose-${local.verbose_text}-"
}

resource "null_resource" "rule" {
  count = length(var.rules)

  triggers = {
    rule = "${var.rules[count.index]["name"]}:${lookup(var.rules[count.index], "port", 80)}"
  }
}
