# proof: later

terraform {
  required_version = ">= 0.12"
}

provider "null" {
  version = "~> 2.1"
}

module "site" {
  source = "./site"
}

# It only inherits, so it needs nothing.
module "leaf" {
  source = "./leaf"
}
