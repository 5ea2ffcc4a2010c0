# proof: later

terraform {
  required_providers {
    null     = "~> 1"
    random   = ">=  2.0beta, <2.4.0.0, > 2.2.0.1"
    template = ">=2.0,<3"
  }
}

provider "tls" {
  version = "v2.2.0"
}

provider "local" {
  version = "= 1.4.0.0"
}

resource "null_resource" "a" {}

resource "random_pet" "b" {}

resource "template_dir" "c" {
  count           = 0
  source_dir      = "a"
  destination_dir = "b"
}
