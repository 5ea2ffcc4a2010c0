variable "create" {
  default = true
}

# Callers must give it something, even where nothing reads it.
variable "size" {}

# One caller gives it a text that may be empty.
variable "width" {
  default = 2
}

variable "height" {}

variable "verbose" {
  default = false
}

variable "rules" {
  default = []
}

resource "random_id" "optional" {
  count       = "${var.create}"
  byte_length = "${var.size}"
}

resource "random_pet" "optional" {
  count  = "${var.create}"
  length = "${var.width}"
}

resource "random_id" "always" {
  byte_length = "${var.height}"
  prefix      = "verbose-${var.verbose}-"
}

resource "null_resource" "rule" {
  count = "${length(var.rules)}"

  triggers {
    rule = "${lookup(var.rules[count.index], "name")}:${lookup(var.rules[count.index], "port", 80)}"
  }
}
