variable "size" {
  default = "small" # at first
  default = "large" # later
}

locals {
  settings = {
    name  = "a"
    zones = ["a"]
    name  = "b"
    zones = ["b"] # added later
  }

  extra = ["c"]
}

resource "random_shuffle" "order" {
  count = 2
  input = ["a"] # first

  # More.
  input = [
    "b", # second
    "${local.extra}",
  ]

  count = 3

  keepers {
    a = "1"
    b = "1"
  }

  # Replaces b.
  keepers {
    b = "2"
  }
}

module "child" {
  source = "./child"
  source = "./missing"
  name   = "a"
  name   = "a"
  items  = ["a"]
  items  = ["${local.extra}"]
}

output "twice" {
  value = "first"
  value = "${var.size} ${module.child.all}"
}

output "settings" {
  value = "${local.settings}"
}
