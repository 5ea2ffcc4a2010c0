# 0.11 ignores surplus labels, unknown terraform settings and the atlas block.

terraform {
  required_version = ">= 0.12.20"

  required_providers {
    null = "~> 2.1"
  }
  # required_verison = ">= 0.11.0"
}

# atlas {
#   name = "acme/storefront"
# }

provider "null" {}

resource "null_resource" "site" {
  triggers = {
    host = "www.example.com"
  }
}

output "host" {
  value = null_resource.site.triggers.host
}
