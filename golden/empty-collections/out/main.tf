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
  # TF-UPGRADE-TODO: an empty list in map() became {} in 0.11, and stays [] in 0.12.
  # Check what reads it when the list is empty.
  value = jsonencode({ ids = [] })
}

resource "random_pet" "optional" {
  count = 0
}

output "no_instances" {
  # TF-UPGRADE-TODO: an empty list in map() became {} in 0.11, and stays [] in 0.12.
  # Check what reads it when the list is empty.
  value = { ids = random_pet.optional[*].id }
}

output "sized_chunks" {
  value = chunklist(var.ids, 2)
}

output "filled" {
  value = jsonencode({ ids = ["a"] })
}
