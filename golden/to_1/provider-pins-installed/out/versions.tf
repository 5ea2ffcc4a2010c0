terraform {
  required_version = ">= 0.12.20"

  required_providers {
    acme       = "~> 1.1"
    aws        = "~> 2.20.0"
    kubernetes = ">= 1.6.2, < 2.0"
    local      = "~> 1.2.2"
    random     = "~> 2.1"
    tls        = "~> 2.2"
  }
}
