variable "seed" {}

provider "random" {
  alias = "9"
}

resource "random_pet" "name" {
  provider = "random.9"

  keepers {
    seed = "${var.seed}"
  }
}

module "inner" {
  source = "./inner"
}

output "name" {
  value = "${random_pet.name.id}"
}
