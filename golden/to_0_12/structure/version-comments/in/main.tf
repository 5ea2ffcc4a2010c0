terraform {
  required_version = ">= 0.10.3" # for locals
}

resource "random_pet" "name" {}
