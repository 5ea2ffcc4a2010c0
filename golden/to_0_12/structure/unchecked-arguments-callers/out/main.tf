# proof: none, 0.12 refuses what the TODOs mark

module "never" {
  source = "./never"
  create = false
}

module "off" {
  source = "./sometimes"
  names  = []
}

module "on" {
  source = "./sometimes"
  names  = ["a"]
}
