module "overridden" {
  source = "./child"
}
