terraform {
  required_version = ">= 1.0"

  required_providers {
    inhouse = {
      version = "~> 0.3"
    }
    acmecorp = {
      source = "registry.example.com/tools/acmecorp"
    }
  }
}
