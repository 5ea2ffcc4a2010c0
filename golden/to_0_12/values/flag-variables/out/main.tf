# Files in .outside stand for callers that the tool cannot see.
# run: -var-file=.outside/bare.tfvars
# run: -var-file=.outside/words.tfvars
# run: -var-file=.outside/digits.tfvars
# run: -var typed=true -var digit=true -var relayed=false

provider "null" {}

variable "typed" {
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  typed_text = var.typed == true ? "1" : (var.typed == false ? "0" : var.typed)
}

variable "digit" {
  default = 0
}

variable "relayed" {
  default = true
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  relayed_text = var.relayed == true ? "1" : (var.relayed == false ? "0" : var.relayed)
}

variable "options" {
  type    = any
  default = {}
}

locals {
  options = { for key, value in merge({
    spot = false
    size = "2"
  }, var.options) : key => try(value == true ? "1" : (value == false ? "0" : value), value) }
}

variable "groups" {
  type    = any
  default = [{ name = "a" }]
}

locals {
  merged = merge({ extra = "x" }, local.options)
}

module "queue" {
  source   = "./queue"
  fifo     = var.relayed
  computed = tostring(contains([true, 1, "1"], var.digit))
}

resource "null_resource" "digit" {
  count = ! contains([false, 0, "0"], var.digit) ? 1 : 0

  triggers = {
    tested = tostring(var.digit) ? "on" : "off"
  }
}

resource "null_resource" "texts" {
  triggers = {
    typed  = local.typed_text
    either = var.typed ? local.relayed_text : "none"
    same   = local.typed_text == local.relayed_text
    spot   = local.merged["spot"]
    # The replace() quotes numbers and bools, as jsonencode() did in Terraform 0.11.
    json    = replace(jsonencode(local.options), "/\"((?:[^\"\\\\]|\\\\.)*)\"|([-.0-9]+|true|false)/", "\"$1$2\"")
    scaling = contains([true, 1, "1"], lookup(var.groups[0], "scaling", "0")) ? "yes" : "no"
    worded  = lookup(local.options, "absent", true)
    queue   = module.queue.summary
  }
}
