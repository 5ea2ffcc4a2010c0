# proof: later

terraform {
  # as on the build server
  # (Written when the constraint was "~> 0.12.0".)
  required_version = ">= 1.0"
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
