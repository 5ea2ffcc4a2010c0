# 0.11 quotes every computed number and bool in jsonencode(), also in a map that holds both scalars and lists.
variable "units" {
  type    = number
  default = 2
}

locals {
  container = {
    cpu     = tostring(var.units * 128)
    command = ["serve"]
  }
}

resource "null_resource" "task" {
  triggers = {
    definition = jsonencode(local.container)
  }
}
