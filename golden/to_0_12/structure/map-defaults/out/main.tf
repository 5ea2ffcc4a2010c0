# A root merged a map from outside over its default, one level deep. A child did not.
# run: -var 'sizes={web="large"}'
# run: -var-file=env/prod.tfvars

provider "null" {}

# Instance sizes.
variable "sizes" {
  description = "By role"
  type        = map(string)

  default = {}
}

locals {
  sizes = merge({
    # The front end.
    web = "small"
    db  = "medium" # needs memory
  }, var.sizes)
}

variable "zones" {
  type    = map(list(string))
  default = {}
}

locals {
  zones_merged = merge({
    eu = ["a", "b"]
    us = ["c"]
  }, var.zones)
}

variable "empty" {
  type    = map(any)
  default = {}
}

variable "unread" {
  type    = map(string)
  default = { a = "b" }
}

locals {
  zones = local.zones_merged["eu"]
}

module "child" {
  source = "./child"
  sizes  = local.sizes
  labels = { given = "yes" }
}

output "zones" {
  value = concat(local.zones, local.zones_merged["us"])
}

output "empty" {
  value = var.empty
}

output "child" {
  value = module.child.all
}
