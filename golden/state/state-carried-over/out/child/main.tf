variable "seed" {
  type = string
}

resource "random_pet" "name" {
  provider = random._9

  keepers = {
    seed = var.seed
  }
}

module "inner" {
  source = "./inner"
}

output "name" {
  value = random_pet.name.id
}
