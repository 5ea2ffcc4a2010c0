# proof: none, the modules are remote or absent

module "registry" {
  source  = "example/vpc/aws"
  version = "~> 1.0"
}

module "git" {
  source = "git::https://example.com/network.git//vpc?ref=v1.2.0"
}

module "not_checked_out" {
  source = "vendor/network"
}

module "hosted" {
  source = "github.com/example/network"
}
