# proof: none, the empty lists change shape

variable "ids" {
  type    = list(any)
  default = []
}

output "chunks" {
  # TF-UPGRADE-TODO: with size 0, an empty list gave [[]] in 0.11 and gives [] in 0.12.
  # Check what reads the result.
  value = chunklist(var.ids, 0)
}

output "encoded" {
  value = jsonencode({ ids = {} })
}

resource "random_pet" "optional" {
  count = 0
}

output "no_instances" {
  # In Terraform 0.11, map() turned an empty list into {}.
  value = { ids = [{}, random_pet.optional[*].id][signum(length(random_pet.optional[*].id))] }
}

output "sized_chunks" {
  value = chunklist(var.ids, 2)
}

output "filled" {
  value = jsonencode({ ids = ["a"] })
}
