variable "size" {
  type = string
  # default = "small" # at first
  default = "large" # later
}

locals {
  settings = {
    zones = [
      "a",
      # added later
      "b",
    ]
    name = "b"
  }

  extra = ["c"]
}

resource "random_shuffle" "order" {
  count = 2
  input = concat(
    [
      "a",
      # More.
      "b", # second
    ],
    local.extra
  ) # first

  keepers = {
    a = "1"
    # Replaces b.
    b = "2"
  }
}

module "child" {
  source = "./child"
  name   = "a"
  items  = concat(["a"], local.extra)
}

output "twice" {
  value = "${var.size} ${module.child.all}"
}

output "settings" {
  value = local.settings
}
