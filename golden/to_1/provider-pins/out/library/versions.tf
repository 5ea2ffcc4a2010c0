terraform {
  required_version = ">= 0.12.20"

  required_providers {
    kubernetes = ">= 1.6.2"
  }
}
