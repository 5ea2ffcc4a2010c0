# proof: latest

terraform {
  required_version = ">= 1.3"

  required_providers {
    random = "~> 2.3"
  }
}

module "child" {
  source = "./child"
}

resource "null_resource" "implied" {}

output "nothing" {
  value = substr("text", 1, 0)
}
