terraform {
  # Pinned for the build servers.
  required_version = ">= 0.12.20" # until the upgrade
}

module "open" {
  source = "./open"
}

module "none" {
  source = "./none"
}

module "taken" {
  source = "./taken"
}
