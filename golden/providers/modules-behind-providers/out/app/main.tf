# proof: none, a TODO
terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.46"
    }
  }
}

module "db" {
  source = "./vendored-modules/db-v1"
}

# It reads only what is deprecated, so it needs no copy.
module "region" {
  source = "git::https://example.com/region.git?ref=v1"
}

# TF-UPGRADE-TODO: this module is outside the PATHs, and the newest providers need it changed.
# Run tfupgrade --to latest on its folder too.
module "address" {
  source = "../library"
}
