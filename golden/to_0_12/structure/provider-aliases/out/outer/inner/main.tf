terraform {
  required_version = ">= 0.12.20"

  required_providers {
    null = ">= 2.1"
  }
}

provider "null" {
  alias = "audit"
}

resource "null_resource" "audited" {
  provider = null.audit
}

resource "null_resource" "default" {}
