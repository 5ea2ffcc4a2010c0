# Reading one instance fails when the count is 0, which is reported unless something guards it.

variable "create" {
  type    = bool
  default = true
}

resource "random_pet" "optional" {
  count = var.create ? 1 : 0
}

resource "null_resource" "guarded" {
  count = var.create ? 1 : 0

  triggers = {
    name = random_pet.optional[0].id
  }
}

output "unguarded" {
  # TF-UPGRADE-TODO: the count of "optional" can be 0, and reading one instance of it then fails.
  # To get "" then, write join("", ...) around a splat.
  value = random_pet.optional[0].id
}

output "joined" {
  value = try(random_pet.optional[0].id, "")
}

output "padded" {
  value = try(random_pet.optional[0].id, "")
}
