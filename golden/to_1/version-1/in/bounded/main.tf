terraform {
  required_version = ">= 0.12.6, != 0.12.8, != 1.0.1, < 2.0"
}

resource "null_resource" "a" {}
