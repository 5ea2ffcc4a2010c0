terraform {
  required_version = ">= 1.0"

  required_providers {
    random = {
      source  = "hashicorp/random"
      version = "~> 2.3"
    }
  }
}

resource "random_id" "some" {
  byte_length = 4

  lifecycle {
    ignore_changes = [byte_length]
  }
}

resource "random_id" "all" {
  byte_length = 4
}
