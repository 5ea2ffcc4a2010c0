variable "size" {
  default = "small"
}

variable "debug" {
  default = "no"
}

locals {
  name = "base"
}

resource "null_resource" "many" {
  count = 2

  triggers = {
    dropped = "yes"
  }
}

resource "random_pet" "single" {}

module "child" {
  source = "./child"
  label  = "base"
}

output "summary" {
  value = "${var.size} ${var.debug} ${local.name} ${local.added} ${module.child.label}"
}

output "pets" {
  value = "${random_pet.single.*.id}"
}

output "first_pet" {
  value = "${random_pet.single.0.id}"
}
