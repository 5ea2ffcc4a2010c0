resource "null_resource" "primary" {
  provider = null.primary
}

resource "null_resource" "replica" {
  provider = null.replica
}

resource "random_pet" "name" {}
