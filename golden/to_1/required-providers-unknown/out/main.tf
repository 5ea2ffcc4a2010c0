# proof: none, no registry has this provider

# TF-UPGRADE-TODO: the source address of the provider "inhouse" is not known.
# Give its source in required_providers, and to terraform state replace-provider.
provider "inhouse" {
  endpoint = "https://inventory.example.com"
}

resource "inhouse_host" "web" {}

module "child" {
  source = "./child"
}

# The child says where this one comes from.
# TF-UPGRADE-TODO: nothing holds back the provider "acmecorp", so init will take the newest.
# Before init, put the versions that you use now in required_providers.
provider "acmecorp" {
  team = "ops"
}
