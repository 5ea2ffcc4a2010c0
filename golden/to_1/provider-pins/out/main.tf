# The root is pinned, for its child's providers too; the child gets lower bounds.
provider "random" {
  version = ">= 1.0"
}

provider "local" {
  version = "~> 1.2"
}

resource "random_pet" "name" {}

resource "null_resource" "marker" {}

module "keys" {
  source = "./keys"
}
