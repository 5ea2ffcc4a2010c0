# proof: none, its sources are made up; make check-remote-modules proves the like

terraform {
  required_version = ">= 1.0"

  required_providers {
    null = {
      source  = "hashicorp/null"
      version = "~> 2.1"
    }
  }
}

module "net" {
  source  = "./vendored-modules/net-v1/modules/vpc"
  enabled = true
}

module "names" {
  source = "./vendored-modules/names-1.2.0"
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
