terraform {
  backend "local" {}
}

resource "random_pet" "name" {}

output "text" {
  value = "${random_pet.name.id} ${file("${path.module}/../motd.txt")}"
}
