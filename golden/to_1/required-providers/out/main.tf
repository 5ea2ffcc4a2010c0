# proof: validate

provider "cloudflare" {
  email = "ops@example.com"
  token = "secret"
}

module "dns" {
  source = "./dns"
}

resource "digitalocean_tag" "web" {
  name = "web"
}

resource "random_pet" "name" {}

# Built in, so it needs no entry.
data "terraform_remote_state" "network" {
  backend = "local"
}
