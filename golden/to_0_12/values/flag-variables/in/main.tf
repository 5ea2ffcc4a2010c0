# Files in .outside stand for callers that the tool cannot see.
# run: -var-file=.outside/bare.tfvars
# run: -var-file=.outside/words.tfvars
# run: -var-file=.outside/digits.tfvars
# run: -var typed=true -var digit=true -var relayed=false

provider "null" {}

variable "typed" {
  type    = "string"
  default = false
}

variable "digit" {
  default = 0
}

variable "relayed" {
  default = true
}

variable "options" {
  default = {
    spot = false
    size = 2
  }
}

variable "groups" {
  type    = "list"
  default = [{ name = "a" }]
}

locals {
  merged = "${merge(map("extra", "x"), var.options)}"
}

module "queue" {
  source   = "./queue"
  fifo     = "${var.relayed}"
  computed = "${var.digit == 1}"
}

resource "null_resource" "digit" {
  count = "${var.digit != 0 ? 1 : 0}"

  triggers {
    tested = "${var.digit ? "on" : "off"}"
  }
}

resource "null_resource" "texts" {
  triggers {
    typed   = "${var.typed}"
    either  = "${var.typed ? var.relayed : "none"}"
    same    = "${var.typed == var.relayed}"
    spot    = "${lookup(local.merged, "spot")}"
    json    = "${jsonencode(var.options)}"
    scaling = "${lookup(var.groups[0], "scaling", 0) == 1 ? "yes" : "no"}"
    worded  = "${lookup(var.options, "absent", true)}"
    queue   = "${module.queue.summary}"
  }
}
