# proof: later

terraform {
  required_version = ">= 1.0" # as on the build server
}

module "open" {
  source = "./open"
}

module "bounded" {
  source = "./bounded"
}

module "bare" {
  source = "./bare"
}
