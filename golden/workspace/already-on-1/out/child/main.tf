resource "random_pet" "name" {
  for_each = toset(["a"])
}
