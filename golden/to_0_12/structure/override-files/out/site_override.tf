variable "size" {
  default = "large"
}

variable "debug" {
  default = true
}

locals {
}

resource "null_resource" "many" {
  # count      = 1 # too few
  # depends_on = ["random_pet.single"]

  triggers = {
    kept = var.size
  }

  # lifecycle {
  #   # Never took effect.
  #   prevent_destroy = true
  # }
}

resource "random_pet" "single" {
  count = 2
}

module "child" {
  label = "site"
}
