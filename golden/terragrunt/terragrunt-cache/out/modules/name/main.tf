resource "random_pet" "name" {}

output "text" {
  value = random_pet.name.id
}
