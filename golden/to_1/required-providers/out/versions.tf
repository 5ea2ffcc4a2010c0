terraform {
  required_version = ">= 1.0"

  required_providers {
    cloudflare = {
      source  = "cloudflare/cloudflare"
      version = ">= 1.18, < 3.0"
    }
    digitalocean = {
      source  = "digitalocean/digitalocean"
      version = "~> 1.20"
    }
    random = {
      source  = "hashicorp/random"
      version = "~> 2.3"
    }
  }
}
