provider "null" {
  alias = "primary"
}

provider "null" {
  alias = "replica"
}

provider "random" {
  version = "~> 2.3"
}

resource "null_resource" "primary" {
  provider = "null.primary"
}

resource "null_resource" "replica" {
  provider = "null.replica"
}

resource "random_pet" "name" {}
