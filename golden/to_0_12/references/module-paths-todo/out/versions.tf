terraform {
  required_version = ">= 0.12.20"

  required_providers {
    local = "~> 1.4"
  }
}
