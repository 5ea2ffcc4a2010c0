# coalesce returns "" when every argument is empty; coalescelist returns an empty list.
# run: -var alias=shop

variable "alias" {
  type    = string
  default = ""
}

variable "mirrors" {
  type    = list(any)
  default = []
}

resource "random_pet" "generated" {
  count = 0
}

output "alias" {
  value = "[${try(coalesce(var.alias, join("", random_pet.generated[*].id)), "")}]"
}

output "mirrors" {
  value = length(try(coalescelist(var.mirrors, random_pet.generated[*].id), []))
}
