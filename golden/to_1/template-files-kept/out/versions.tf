terraform {
  required_version = ">= 1.0"

  required_providers {
    template = {
      source = "hashicorp/template"
    }
  }
}
