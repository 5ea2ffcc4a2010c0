# proof: none, no mirror has these providers

# The children have always used hashicorp/random and hashicorp/hcp, and their state says so.
terraform {
  required_version = ">= 1.0"

  required_providers {
    random = {
      source = "example/random"
    }
    hcp = {
      source = "example/hcp"
    }
  }
}

module "child" {
  source = "./child"
}

module "bare" {
  source = "./bare"
}
