# If you undo the upgrade that tfupgrade made, delete this file too.
terraform {
  required_version = ">= 1.0"

  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = ">= 4.74"
    }
  }
}
