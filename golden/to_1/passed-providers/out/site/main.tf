module "leaf" {
  source = "../leaf"

  providers = {
    null = null
  }
}
