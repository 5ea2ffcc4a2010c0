# proof: later

provider "random" {
  alias = "spare"
}

provider "tls" {}

resource "random_pet" "name" {
  provider = random.spare
}

terraform {
  required_providers {
    null = {
      source  = "hashicorp/null"
      version = "~> 2.1, >= 2.1.2"
    }
    random = {
      source = "hashicorp/random"
      # 2.2 brought random_password.
      version = ">= 2.2, < 3.0" # not yet tried
    }

    # For the deploy key.
    tls = {
      source  = "hashicorp/tls"
      version = "~> 2.2"
    }
  }
}

resource "null_resource" "a" {}
