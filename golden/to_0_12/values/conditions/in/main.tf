# What only 0.11 took for a bool.
# run: -var versioning=false -var nodes=0 -var plain=0

variable "versioning" {
  default = "True"
}

variable "letter" {
  default = "t"
}

variable "nodes" {
  default = 3
}

variable "plain" {
  default = "true"
}

locals {
  any_nodes = "${signum(var.nodes)}"
  switches  = { logs = "FALSE", audit = "true" }
}

module "bucket" {
  source = "./bucket"
  public = 0
  locked = "TRUE"
}

resource "random_string" "name" {
  length  = 8
  special = 0
  upper   = "${var.versioning}"
  number  = "False"
}

output "capitalised" {
  value = "${!var.versioning || var.plain ? "a" : "b"}"
}

output "letter" {
  value = "${var.letter ? "a" : "b"}"
}

output "number" {
  value = "${local.any_nodes ? "some" : "none"}"
}

output "inline_number" {
  value = "${"${signum(var.nodes)}" ? "some" : "none"}"
}

output "from_map" {
  value = "${local.switches["logs"] ? "a" : "b"}"
}

output "plain" {
  value = "${var.plain ? "a" : "b"}"
}

output "bucket" {
  value = "${module.bucket.acl}"
}
