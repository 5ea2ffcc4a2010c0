# proof: later

terraform {
  required_version = ">= 1.0"

  required_providers {
    null = {
      source = "hashicorp/null"
    }
  }
}

provider "null" {
  alias = "east"
}

module "first" {
  source = "./child"

  providers = {
    null.a = null.east
    null.b = null.east
    null.c = null.east
    null.d = null.east
  }
}

module "second" {
  source = "./child"

  providers = {
    null.a = null.east
    null.b = null.east
    null.c = null.east
    null.d = null.east
  }
}
