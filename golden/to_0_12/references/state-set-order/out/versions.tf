terraform {
  required_version = ">= 0.12.20"

  required_providers {
    archive = "~> 1.3"
  }
}
