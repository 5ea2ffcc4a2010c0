terraform {
  required_version = ">= 1.0"

  required_providers {
    null = {
      source = "hashicorp/null"
    }
    template = {
      source  = "hashicorp/template"
      version = "~> 2.1"
    }
    tls = {
      source  = "hashicorp/tls"
      version = "~> 2.2"
    }
  }
}
