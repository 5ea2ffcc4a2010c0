# A map set in terraform.tfvars is merged over the variable's default, key by key.

variable "cache" {
  type = map(string)

  default = {}
}

locals {
  cache = merge({
    policy = "lru"
    size   = "small"
  }, var.cache)
}

resource "null_resource" "cache" {
  triggers = {
    policy = local.cache["policy"]
    size   = local.cache["size"]
    ttl    = lookup(local.cache, "ttl", "60")
  }
}
