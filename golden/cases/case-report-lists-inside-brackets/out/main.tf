# Lists written inside brackets are spliced into one flat list.

variable "racks" {
  type = map(list(string))
  default = {
    east = ["e1", "e2"]
    west = ["w1"]
  }
}

locals {
  spares = formatlist("%s-spare", var.racks["west"])
}

resource "random_shuffle" "patrol" {
  input = concat(var.racks["east"], ["gate"], var.racks["west"])
}

resource "random_shuffle" "standby" {
  input = local.spares
}

output "stops" {
  value = length(random_shuffle.patrol.input)
}

resource "random_pet" "guard" {
  count = 2
}

output "guards" {
  value = random_pet.guard[*].id
}
