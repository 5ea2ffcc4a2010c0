# proof: later

terraform {
  required_version = ">= 0.12"

  required_providers {
    null = "~> 2.1" # the short form

    random = {
      version = ">= 2.0"
    }
  }
}

resource "null_resource" "a" {}

resource "random_pet" "b" {}
