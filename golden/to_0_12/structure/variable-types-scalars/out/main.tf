# A scalar is a bool or a number only where nothing else ever worked.
# run: -var public=0 -var quoted_flag=false -var nodes=3 -var digit_flag=true
# run: -var release=5.10 -var ratio=2.50 -var retries= -var limit=none -var debug=true
# run: -var-file=.outside/other-spellings.tfvars

variable "public" {
  type    = bool
  default = true
}

variable "quoted_flag" {
  type    = bool
  default = true
}

variable "digit_flag" {
  type    = string
  default = "1"
}

variable "debug" {
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  debug_text = var.debug == true ? "1" : (var.debug == false ? "0" : var.debug)
}

variable "nodes" {
  type    = number
  default = 2
}

variable "release" {
  type    = string
  default = "5"
}

variable "ratio" {
  type    = string
  default = "1.5"
}

variable "retries" {
  type    = string
  default = "3"
}

variable "limit" {
  type    = string
  default = "10"
}

variable "unused" {
  type    = number
  default = 4
}

resource "null_resource" "node" {
  count = var.public && var.quoted_flag && var.digit_flag ? var.nodes : 1

  triggers = {
    name    = "node-${count.index}-of-${var.nodes}"
    release = var.release
    ratio   = "${var.ratio} gives ${var.ratio * 2.0}"
    retries = coalesce(var.retries, "7") + 1
    limit   = var.limit == "none" ? "unlimited" : "limited"
    debug   = "--debug=${local.debug_text}"
  }
}

resource "null_resource" "absent" {
  count = 0
}

module "off" {
  source  = "./child"
  create  = false
  size    = ""
  width   = try(null_resource.absent[0].id, "")
  height  = 8
  verbose = true
}

module "on" {
  source = "./wrapper"
  rules  = [{ name = "web" }]
}

module "direct" {
  source = "./child"
  size   = 4
  height = var.nodes
  rules  = [{ name = "ssh", port = 22 }]
}
