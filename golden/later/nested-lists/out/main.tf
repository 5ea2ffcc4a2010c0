# proof: repaired
# No release after 0.11 accepts these lists. The one in the output is accepted, and stays.

variable "zones" {
  type    = list(string)
  default = ["a", "b"]
}

variable "loose" {
  default = ["c"]
}

resource "random_shuffle" "typed" {
  input = var.zones
}

resource "random_shuffle" "untyped" {
  input = flatten([var.loose])
}

resource "random_shuffle" "mixed" {
  input = flatten(["z", random_shuffle.typed.result])
}

resource "random_shuffle" "flat" {
  input = [var.zones[0], "z"]
}

module "child" {
  source = "./child"
  names  = split(",", "a,b")
  groups = [var.zones]
}

output "pairs" {
  value = [var.zones, var.zones]
}
