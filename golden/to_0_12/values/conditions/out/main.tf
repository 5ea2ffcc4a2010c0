# What only 0.11 took for a bool.
# run: -var versioning=false -var nodes=0 -var plain=0

variable "versioning" {
  type    = string
  default = "True"
}

variable "letter" {
  type    = string
  default = "t"
}

variable "nodes" {
  type    = number
  default = 3
}

variable "plain" {
  type    = bool
  default = true
}

locals {
  any_nodes = signum(var.nodes)
  switches  = { logs = "FALSE", audit = "true" }
}

module "bucket" {
  source = "./bucket"
  public = 0
  locked = "TRUE"
}

resource "random_string" "name" {
  length  = 8
  special = false
  upper   = lower(var.versioning)
  number  = false
}

output "capitalised" {
  value = ! lower(var.versioning) || var.plain ? "a" : "b"
}

output "letter" {
  value = contains(["1", "t", "true"], lower(var.letter)) ? "a" : "b"
}

output "number" {
  value = local.any_nodes != 0 ? "some" : "none"
}

output "inline_number" {
  value = signum(var.nodes) != 0 ? "some" : "none"
}

output "from_map" {
  value = lower(local.switches["logs"]) ? "a" : "b"
}

output "plain" {
  value = var.plain ? "a" : "b"
}

output "bucket" {
  value = module.bucket.acl
}
