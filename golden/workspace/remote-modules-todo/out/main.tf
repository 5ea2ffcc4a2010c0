terraform {
  required_version = ">= 0.12.20"

  required_providers {
    null = "~> 2.1"
  }
}

# proof: none, its sources are made up; make check-remote-modules proves the like

# TF-UPGRADE-TODO: the remote module "net" is 0.11 code.
# Raise it to a version that has been upgraded, or run tfupgrade --vendor.
module "net" {
  source  = "git::https://example.com/acme/net.git//modules/vpc?ref=v1"
  enabled = "1"
}

# TF-UPGRADE-TODO: the remote module "names" is 0.11 code.
# Raise it to a version that has been upgraded, or run tfupgrade --vendor.
module "names" {
  source  = "acme/names/random"
  version = "~> 1.0"
}

# Upgraded already, so it stays remote.
module "dns" {
  source = "git::https://example.com/acme/dns.git?ref=v2"
}

module "unseen" {
  source = "git::https://example.com/acme/other.git?ref=v1"
}

output "names" {
  value = concat(module.net.names, [module.dns.zone], module.names.names)
}

output "unknown" {
  value = flatten([module.unseen.names])
}
