provider "null" {
  alias = "east"
}

module "child" {
  source = "./child"

  providers = {
    null.primary = null.east
    null.replica = null.east
  }
}
