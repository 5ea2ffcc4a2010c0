# The files in envs/ belong to no module, and may be passed to this one: its types must take them.
# proof: none, the root is not at the top

provider "random" {}

variable "enabled" {
  default = true
}

variable "length" {
  default = 8
}

variable "special" {
  default = false
}

variable "copies" {
  default = 1
}

resource "random_string" "key" {
  count   = "${var.enabled}"
  length  = "${var.enabled ? var.length : 1}"
  special = "${var.special}"
}

resource "random_pet" "name" {
  count = "${var.copies}"
}
