terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 2.7"
    }
    null = {
      source  = "hashicorp/null"
      version = ">= 2.1"
    }
  }
}
