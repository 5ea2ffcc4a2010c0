provider "null" {}

module "leaf" {
  source = "../leaf"

  providers = {
    null = null
  }
}
