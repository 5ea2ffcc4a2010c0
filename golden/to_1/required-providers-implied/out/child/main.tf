terraform {
  required_version = ">= 1.0"
}

resource "random_pet" "name" {}
