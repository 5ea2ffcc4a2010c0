variable "zones" {
  type    = list(string)
  default = ["east", "west"]
}

resource "random_pet" "name" {}

locals {
  gateway = cidrhost("10.0.0.0/24", 1)

  choice = length(var.zones) > 0 ? random_pet.name.id : upper(length(var.zones))
}

# The provider made a string of this number, and these two show it.
locals {
  compared = "${length(var.zones) + 1}, ${tostring(length(var.zones)) == "2"}"

  number = tostring(length(var.zones))
}

output "texts" {
  value = jsonencode([local.gateway, local.choice])
}

output "converted" {
  value = jsonencode([local.compared, local.number])
}
