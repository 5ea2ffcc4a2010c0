terraform {
  required_version = ">= 1.0"

  required_providers {
    random = {
      source = "hashicorp/random"
    }
    tls = {
      source  = "hashicorp/tls"
      version = "~> 2.2"
    }
  }
}
