provider "null" {
  alias = "audit"
}

# Only passes it on.
module "inner" {
  source = "./inner"

  providers = {
    null.audit = null.audit
  }
}

resource "null_resource" "default" {}
