terraform {
  required_version = ">= 1.0"

  required_providers {
    tls = {
      source  = "hashicorp/tls"
      version = "~> 2.2"
    }
    random = {
      source = "hashicorp/random"
    }
  }
}
