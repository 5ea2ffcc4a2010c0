# A scalar is a bool or a number only where nothing else ever worked.
# run: -var public=0 -var quoted_flag=false -var nodes=3 -var digit_flag=true
# run: -var release=5.10 -var ratio=2.50 -var retries= -var limit=none -var debug=true
# run: -var-file=.outside/other-spellings.tfvars

variable "public" {
  default = true
}

variable "quoted_flag" {
  default = "true"
}

variable "digit_flag" {
  default = 1
}

variable "debug" {
  default = false
}

variable "nodes" {
  default = "2"
}

variable "release" {
  default = 5
}

variable "ratio" {
  default = 1.5
}

variable "retries" {
  default = 3
}

variable "limit" {
  default = 10
}

variable "unused" {
  default = 4
}

resource "null_resource" "node" {
  count = "${var.public && var.quoted_flag && var.digit_flag ? var.nodes : 1}"

  triggers {
    name    = "node-${count.index}-of-${var.nodes}"
    release = "${var.release}"
    ratio   = "${var.ratio} gives ${var.ratio * 2.0}"
    retries = "${coalesce(var.retries, "7") + 1}"
    limit   = "${var.limit == "none" ? "unlimited" : "limited"}"
    debug   = "--debug=${var.debug}"
  }
}

resource "null_resource" "absent" {
  count = 0
}

module "off" {
  source  = "./child"
  create  = false
  size    = ""
  width   = "${join("", null_resource.absent.*.id)}"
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
  height = "${var.nodes}"
  rules  = [{ name = "ssh", port = 22 }]
}
