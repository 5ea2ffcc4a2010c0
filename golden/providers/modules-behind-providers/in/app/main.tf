# proof: none, a TODO
terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 4.0"
    }
  }
}

module "db" {
  source = "git::https://example.com/db.git?ref=v1"
}

# It reads only what is deprecated, so it needs no copy.
module "region" {
  source = "git::https://example.com/region.git?ref=v1"
}

module "address" {
  source = "../library"
}
