provider "tls" {
  version = "!= 2.2.0"
}

provider "google" {
  version = ">= 3.5"
}

provider "aws" {
  version = "< 9.0"
}

module "network" {
  source = "Azure/network/azurerm"
}
