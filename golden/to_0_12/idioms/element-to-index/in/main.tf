# run: -var extra=false -var size=3
variable "create" {
  default = true
}

variable "extra" {
  default = true
}

variable "size" {
  default = 2
}

variable "names" {
  default = ["a", "b", "c"]
}

variable "zones" {
  default = ["east", "west"]
}

variable "tags" {
  default = {
    team = "web"
    cost = "12"
  }
}

locals {
  total = "${var.create ? length(var.names) : 0}"
}

resource "random_pet" "named" {
  count  = "${local.total}"
  prefix = "${element(var.names, count.index)}"
}

resource "random_pet" "sized" {
  count = "${var.size}"
}

resource "null_resource" "same_count" {
  count = "${var.create ? length(var.names) : 0}"

  triggers {
    pet        = "${element(random_pet.named.*.id, count.index)}"
    kept_zone  = "${element(var.zones, count.index)}"
    kept_sized = "${element(random_pet.sized.*.id, count.index)}"
    kept_next  = "${element(random_pet.named.*.id, count.index + 1)}"
  }
}

resource "null_resource" "stricter_condition" {
  count = "${var.extra && var.create ? length(var.names) : 0}"

  triggers {
    pet = "${element(random_pet.named.*.id, count.index)}"
  }
}

resource "null_resource" "other_condition" {
  count = "${var.extra || var.create ? length(var.names) : 0}"

  triggers {
    name = "${element(var.names, count.index)}"
    kept = "${element(random_pet.named.*.id, count.index)}"
  }
}

resource "null_resource" "longer_branch" {
  count = "${var.extra ? var.size : 4}"

  triggers {
    kept = "${element(random_pet.sized.*.id, count.index)}"
  }
}

resource "null_resource" "counts_instances" {
  count = "${random_pet.sized.count}"

  triggers {
    pet = "${element(random_pet.sized.*.id, count.index)}"
  }
}

resource "null_resource" "tag" {
  count = "${length(var.tags)}"

  triggers {
    key   = "${element(keys(var.tags), count.index)}"
    value = "${element(values(var.tags), count.index)}"
  }
}

resource "random_pet" "one" {
  count = "${var.create ? 1 : 0}"
}

output "first" {
  value = {
    zone          = "${element(var.zones, 0)}"
    piece         = "${element(split("/", "10.0.0.0/8"), 0)}"
    one           = "${element(random_pet.one.*.id, 0)}"
    kept_wrapping = "${element(var.zones, 2)}"
    kept_waiting  = "${element(random_pet.named.*.id, 0)}"
  }
}
