module "child" {
  source = "./child"
  size   = floor(7 / 2)
}
