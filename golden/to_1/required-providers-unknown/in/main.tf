# proof: none, no registry has this provider

provider "inhouse" {
  version  = "~> 0.3"
  endpoint = "https://inventory.example.com"
}

resource "inhouse_host" "web" {}

module "child" {
  source = "./child"
}

# The child says where this one comes from.
provider "acmecorp" {
  team = "ops"
}
