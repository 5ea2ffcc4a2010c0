variable "size" {
  type    = string
  default = "small"
}

variable "debug" {
  default = "no"
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  debug_text = var.debug == true ? "1" : (var.debug == false ? "0" : var.debug)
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
  value = "${var.size} ${local.debug_text} ${local.name} ${local.added} ${module.child.label}"
}

output "pets" {
  value = random_pet.single[*].id
}

output "first_pet" {
  value = random_pet.single[0].id
}
