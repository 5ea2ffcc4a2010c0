# An empty string is false to a provider.
# run: -var special=true

variable "special" {
  default = ""
}

variable "length" {
  default = "12"
}

locals {
  kinds = { upper = "1" }
}

resource "random_string" "token" {
  length  = "${var.length}"
  special = "${var.special}"
  lower   = "${lookup(local.kinds, "lower", "")}"
  number  = ""
}
