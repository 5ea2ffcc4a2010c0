# proof: later

terraform {
  required_version = ">= 1.0"

  required_providers {
    null = {
      source  = "hashicorp/null"
      version = "~> 2.1"
    } # the short form

    random = {
      source  = "hashicorp/random"
      version = ">= 2.0"
    }
  }
}

resource "null_resource" "a" {}

resource "random_pet" "b" {}
