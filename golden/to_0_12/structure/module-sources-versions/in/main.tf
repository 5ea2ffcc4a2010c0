# proof: none, the modules are remote

provider "null" {
  version = ""
}

module "git" {
  source  = "git::https://example.com/network.git?ref=v1.2.0"
  version = "1.2.0"
}

module "github" {
  source  = "github.com/example/network"
  version = "1.2.0"
}

module "registry" {
  source  = "example/network/aws//modules/nat"
  version = "1.2.0"
}

module "private" {
  source  = "registry.example.com/example/network/aws"
  version = "1.2.0"
}

module "unpinned" {
  source  = "example/network/aws"
  version = ""
}

module "overridden" {
  source  = "example/network/aws"
  version = "1.2.0"
}

module "local" {
  source = "child?ref=v1.0"
}
