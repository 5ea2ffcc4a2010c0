terraform {
  # for locals
  # (Written when the constraint was ">= 0.10.3".)
  required_version = ">= 1.0"

  required_providers {
    random = {
      source  = "hashicorp/random"
      version = "~> 2.3"
    }
  }
}

resource "random_pet" "name" {}
