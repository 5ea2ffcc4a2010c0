# If you undo the upgrade that tfupgrade made, delete this file too.
terraform {
  required_version = ">= 1.0"

  required_providers {
    tls = {
      source  = "hashicorp/tls"
      version = ">= 2.0"
    }
  }
}
