terraform {
  required_version = ">= 1.0, != 1.0.1, < 2.0"

  required_providers {
    null = {
      source = "hashicorp/null"
    }
  }
}

resource "null_resource" "a" {}
