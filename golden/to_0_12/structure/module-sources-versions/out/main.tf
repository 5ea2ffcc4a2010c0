# proof: none, the modules are remote

terraform {
  required_version = ">= 0.12.20"

  required_providers {
    aws  = "~> 2.70"
    null = "~> 2.1"
  }
}

provider "null" {
}

module "git" {
  source = "git::https://example.com/network.git?ref=v1.2.0"
}

module "github" {
  source = "github.com/example/network"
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
  source = "example/network/aws"
}

module "overridden" {
  source = "example/network/aws"
}

module "local" {
  source = "./child"
}
