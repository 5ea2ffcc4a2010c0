terraform {
  required_version = ">= 0.12.20"

  required_providers {
    tls = ">= 2.0"
  }
}
