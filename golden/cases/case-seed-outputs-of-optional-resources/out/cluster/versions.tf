terraform {
  required_version = ">= 0.12.20"

  required_providers {
    template = ">= 2.1"
    tls      = ">= 2.0"
  }
}
