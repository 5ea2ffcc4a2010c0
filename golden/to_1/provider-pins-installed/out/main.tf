# proof: none, the installed releases are empty files

# aws is kept at the newer of two. random and kubernetes are too old for 0.12, and 0.11 cannot have
# run that tls. Only the remote module can be using local.
provider "aws" {}

provider "acme" {}

resource "random_pet" "name" {}

resource "tls_private_key" "deploy" {
  algorithm = "ECDSA"
}

resource "kubernetes_namespace" "own" {
  metadata {
    name = "own"
  }
}

resource "sentry_team" "unknown" {}

module "remote" {
  source = "git::https://example.com/files.git"
}
