terraform {
  required_version = ">= 1.0"

  backend "local" {}

  required_providers {
    random = {
      source  = "hashicorp/random"
      version = "~> 2.3"
    }
  }
}

resource "random_pet" "name" {}

output "text" {
  value = "${random_pet.name.id} ${file("${path.module}/../motd.txt")}"
}
