# An empty string is false to a provider.
# run: -var special=true

variable "special" {
  type    = string
  default = ""
}

variable "length" {
  type    = number
  default = 12
}

locals {
  kinds = { upper = "1" }
}

resource "random_string" "token" {
  length  = var.length
  special = var.special == "" ? false : var.special
  lower   = coalesce(lookup(local.kinds, "lower", ""), false)
  number  = false
}
