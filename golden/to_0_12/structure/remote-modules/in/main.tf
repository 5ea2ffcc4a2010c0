# proof: none, its sources are made up; make check-remote-modules proves the like

module "net" {
  source  = "git::https://example.com/acme/net.git//modules/vpc?ref=v1"
  enabled = true
}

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
  value = ["${module.net.names}", "${module.dns.zone}", "${module.names.names}"]
}

output "unknown" {
  value = ["${module.unseen.names}"]
}
