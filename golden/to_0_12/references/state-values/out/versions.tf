terraform {
  required_version = ">= 0.12.20"

  required_providers {
    external = "~> 1.2"
    null     = "~> 2.1"
  }
}
