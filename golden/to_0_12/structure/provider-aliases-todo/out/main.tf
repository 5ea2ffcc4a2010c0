terraform {
  required_version = ">= 0.12.20"

  required_providers {
    null = "~> 2.1"
  }
}

# proof: none, the callers are outside the tree

# TF-UPGRADE-TODO: 0.12 does not inherit the aliased provider "audit".
# Add it to the providers argument of each call to this module.
provider "null" {
  alias = "audit"
}

resource "null_resource" "audited" {
  provider = null.audit
}
