terraform {
  required_version = ">= 1.7"

  required_providers {
    tls = {
      source = "hashicorp/tls"
    }
    null = {
      source = "hashicorp/null"
    }
  }
}
