# A bool argument took 1 and 0, however they were computed.
# run: -var size=1

variable "size" {
  type    = number
  default = 3
}

locals {
  several = var.size > 1 ? 1 : 0
}

resource "random_string" "token" {
  length  = 8
  special = local.several != 0
  upper   = var.size > 1
  number  = ! (var.size > 1)
}
