# run: -var extra=false -var size=3
variable "create" {
  type    = bool
  default = true
}

variable "extra" {
  type    = bool
  default = true
}

variable "size" {
  type    = number
  default = 2
}

variable "names" {
  type    = list(string)
  default = ["a", "b", "c"]
}

variable "zones" {
  type    = list(string)
  default = ["east", "west"]
}

variable "tags" {
  type = map(string)
  default = {
    team = "web"
    cost = "12"
  }
}

locals {
  total = var.create ? length(var.names) : 0
}

resource "random_pet" "named" {
  count  = local.total
  prefix = var.names[count.index]
}

resource "random_pet" "sized" {
  count = var.size
}

resource "null_resource" "same_count" {
  count = var.create ? length(var.names) : 0

  triggers = {
    pet        = random_pet.named[count.index].id
    kept_zone  = element(var.zones, count.index)
    kept_sized = element(random_pet.sized[*].id, count.index)
    kept_next  = element(random_pet.named[*].id, count.index + 1)
  }
}

resource "null_resource" "stricter_condition" {
  count = var.extra && var.create ? length(var.names) : 0

  triggers = {
    pet = random_pet.named[count.index].id
  }
}

resource "null_resource" "other_condition" {
  count = var.extra || var.create ? length(var.names) : 0

  triggers = {
    name = var.names[count.index]
    kept = element(random_pet.named[*].id, count.index)
  }
}

resource "null_resource" "longer_branch" {
  count = var.extra ? var.size : 4

  triggers = {
    kept = element(random_pet.sized[*].id, count.index)
  }
}

resource "null_resource" "counts_instances" {
  count = length(random_pet.sized[*].id)

  triggers = {
    pet = random_pet.sized[count.index].id
  }
}

resource "null_resource" "tag" {
  count = length(var.tags)

  triggers = {
    key   = keys(var.tags)[count.index]
    value = values(var.tags)[count.index]
  }
}

resource "random_pet" "one" {
  count = var.create ? 1 : 0
}

output "first" {
  value = {
    zone          = var.zones[0]
    piece         = split("/", "10.0.0.0/8")[0]
    one           = random_pet.one[0].id
    kept_wrapping = element(var.zones, 2)
    kept_waiting  = element(random_pet.named[*].id, 0)
  }
}
