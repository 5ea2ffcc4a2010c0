provider "null" {
  version = ">= 1.0"
}

resource "null_resource" "a" {}
