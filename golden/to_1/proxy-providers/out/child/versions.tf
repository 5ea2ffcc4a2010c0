terraform {
  required_version = ">= 1.0"

  required_providers {
    null = {
      source                = "hashicorp/null"
      version               = ">= 2.1"
      configuration_aliases = [null.primary, null.replica]
    }
    random = {
      source  = "hashicorp/random"
      version = "~> 2.3"
    }
  }
}
