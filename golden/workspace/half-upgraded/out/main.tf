# proof: later
# It runs on 0.12, so 0.12's meaning is kept: the division stays exact and the list nested.

variable "zones" {
  type    = list(any)
  default = ["a", "b"]
}

variable "size" {
  type    = number
  default = 7
}

variable "name" {
  type    = string
  default = true
}

locals {
  half   = var.size / 2
  nested = [var.zones, "c"]
  upper  = [for zone in var.zones : upper(zone)]
  tags   = tomap({ Name = var.name, Size = var.size })
  pair   = tolist(["a", "b"])
  mode   = 010
  dollar = "$$ $${a}"
  keyed  = { "${var.name}" = lookup(local.tags, "Name") }

  text = <<-EOF
    ${var.name}
      deeper
  EOF
}

provider "null" {
  alias = "other"
}

resource "random_pet" "name" {}

resource "null_resource" "node" {
  provider   = null.other
  depends_on = [random_pet.name]

  triggers = {
    "k8s.io" = random_pet.name.id # quoted
    enabled  = true
  }

  lifecycle {
    ignore_changes = [triggers]
  }

  provisioner "local-exec" {
    when    = destroy
    command = "true"
  }
}

output "all" {
  value = [local.half, local.nested, local.upper, local.tags, local.pair, local.mode, local.dollar, local.keyed, local.text]
}

output "same_lists" {
  value = local.pair == var.zones
}
