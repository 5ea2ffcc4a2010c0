terraform {
  required_version = ">= 1.0"

  required_providers {
    random = {
      source = "hashicorp/random"
    }
  }
}
