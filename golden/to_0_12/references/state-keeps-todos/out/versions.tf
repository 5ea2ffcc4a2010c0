terraform {
  required_version = ">= 0.12.20"

  required_providers {
    archive  = "~> 1.3"
    external = "~> 1.2"
    random   = "~> 2.3"
  }
}
