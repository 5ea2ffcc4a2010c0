terraform {
  required_version = ">= 1.0"

  required_providers {
    tls = {
      source  = "hashicorp/tls"
      version = ">= 4.3"
    }
    random = {
      source  = "hashicorp/random"
      version = ">= 3.9"
    }
  }
}
