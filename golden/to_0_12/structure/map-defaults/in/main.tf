# A root merged a map from outside over its default, one level deep. A child did not.
# run: -var 'sizes={web="large"}'
# run: -var-file=env/prod.tfvars

provider "null" {}

# Instance sizes.
variable "sizes" {
  description = "By role"
  type        = "map"

  default = {
    # The front end.
    web = "small"
    db  = "medium" # needs memory
  }
}

variable "zones" {
  default = {
    eu = ["a", "b"]
    us = ["c"]
  }
}

variable "empty" {
  default = {}
}

variable "unread" {
  default = { a = "b" }
}

locals {
  zones = "${var.zones["eu"]}"
}

module "child" {
  source = "./child"
  sizes  = "${var.sizes}"
  labels = { given = "yes" }
}

output "zones" {
  value = "${concat(local.zones, var.zones["us"])}"
}

output "empty" {
  value = "${var.empty}"
}

output "child" {
  value = "${module.child.all}"
}
