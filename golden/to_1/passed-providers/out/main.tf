# proof: later

terraform {
  required_version = ">= 1.0"

  required_providers {
    null = {
      source  = "hashicorp/null"
      version = "~> 2.1"
    }
  }
}

module "site" {
  source = "./site"

  providers = {
    null = null
  }
}

# It only inherits, so it needs nothing.
module "leaf" {
  source = "./leaf"
}
