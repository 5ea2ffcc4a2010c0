terraform {
  # Pinned for the build servers.
  # until the upgrade
  # (Written when the constraint was "~> 0.11.7".)
  required_version = ">= 0.12.20"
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
