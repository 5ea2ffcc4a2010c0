# proof: none, the empty lists change shape

variable "ids" {
  default = []
}

output "chunks" {
  value = "${chunklist(var.ids, 0)}"
}

output "encoded" {
  value = "${jsonencode(map("ids", list()))}"
}

resource "random_pet" "optional" {
  count = 0
}

output "no_instances" {
  value = "${map("ids", random_pet.optional.*.id)}"
}

output "sized_chunks" {
  value = "${chunklist(var.ids, 2)}"
}

output "filled" {
  value = "${jsonencode(map("ids", list("a")))}"
}
