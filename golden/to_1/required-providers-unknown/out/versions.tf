terraform {
  required_version = ">= 1.0"

  required_providers {
    acmecorp = {
      source = "registry.example.com/tools/acmecorp"
    }
    inhouse = {
      version = "~> 0.3"
    }
  }
}
