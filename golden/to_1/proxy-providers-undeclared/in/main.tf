# proof: later

terraform {
  required_version = ">= 0.12"
}

provider "null" {
  alias = "east"
}

module "first" {
  source = "./child"

  providers = {
    null.a     = null.east
    null.b     = null.east
    null.c     = null.east
    null.d     = null.east
    null.spare = null.east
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
