terraform {
  # Pinned for the build servers.
  required_version = "~> 0.11.7" # until the upgrade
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
