terraform {
  required_version = ">= 1.7"

  required_providers {
    null = {
      source = "hashicorp/null"
    }
    tls = {
      source = "hashicorp/tls"
    }
  }
}
