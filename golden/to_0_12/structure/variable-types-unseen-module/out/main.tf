# A module that is not in the tree gets a flag as it is, and a bare number as a number. Its code may
# test var.enabled == "true", or var.nodes == 1.
# proof: none, the module is not there

provider "null" {}

variable "enabled" {
  default = false
}

variable "nodes" {
  type    = number
  default = 2
}

variable "port" {
  type    = string
  default = "80"
}

variable "engine_version" {
  type    = string
  default = "10"
}

module "cluster" {
  source = "git::https://example.com/cluster.git"

  enabled        = var.enabled
  nodes          = var.nodes
  port           = var.port
  engine_version = var.engine_version
}
