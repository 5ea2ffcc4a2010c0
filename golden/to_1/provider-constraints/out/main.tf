# proof: later

terraform {
  required_providers {
    local = {
      source  = "hashicorp/local"
      version = "= 1.4.0"
    }
    null = {
      source  = "hashicorp/null"
      version = ">= 1"
    }
    random = {
      source  = "hashicorp/random"
      version = ">= 2.0.0-beta, < 2.4.0, > 2.2.0"
    }
    template = {
      source  = "hashicorp/template"
      version = ">=2.0,<3"
    }
    tls = {
      source  = "hashicorp/tls"
      version = "2.2.0"
    }
  }
}

resource "null_resource" "a" {}

resource "random_pet" "b" {}

resource "template_dir" "c" {
  count           = 0
  source_dir      = "a"
  destination_dir = "b"
}
