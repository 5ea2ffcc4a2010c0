# proof: none, the state must be moved with 0.11 first

provider "null" {
  alias = "2nd"
}

module "1st" {
  source = "./zone"
}

module "other" {
  source = "./zone"
}
