# proof: later

provider "random" {
  # 2.2 brought random_password.
  version = ">= 2.2"
}

provider "random" {
  alias   = "spare"
  version = "< 3.0" # not yet tried
}

provider "tls" {}

resource "random_pet" "name" {
  provider = random.spare
}

terraform {
  required_providers {
    null = "~> 2.1"
  }
}

resource "null_resource" "a" {}
