# A grandchild uses an alias of the root.

provider "null" {}

provider "null" {
  alias = "audit"
}

provider "random" {
  alias = "other"
}

module "outer" {
  source = "./outer"
}

module "direct" {
  source = "./outer/inner"

  providers = {
    "null.audit" = "null.audit" # already passed
  }
}

module "plain" {
  source = "./plain"

  providers {
    random = "random.other"
  }
}
