# A list inside brackets was spliced.
# run: -var 'extra=["x","y"]' -var wide=false

variable "extra" {
  default = []
}

variable "wide" {
  default = "true"
}

locals {
  base = ["a", "b"]

  all = [
    # Always there.
    "first",
    "second", # and this
    "${local.base}", # shared

    # From the caller.
    "${var.extra}",
    "last",
  ]

  by_team = {
    ops = ["${local.base}"]
    dev = ["dev", "${split(",", "c,d")}"]
  }

  written_nested = [["a"], ["b", "c"]]
}

module "echo" {
  source = "./echo"

  items = [
    "${local.all}", # everything
  ]
}

resource "random_shuffle" "order" {
  input = ["${module.echo.items}", "${module.echo.first}"]
  seed  = "fixed"
}

output "all" {
  value = ["${local.all}"]
}

output "by_team" {
  value = "${local.by_team}"
}

output "written_nested" {
  value = "${local.written_nested}"
}

output "conditional" {
  value = ["${split(",", var.wide ? "a,b" : "a")}"]
}

output "one_level" {
  value = ["${chunklist(local.base, 1)}"]
}

output "looked_up" {
  value = ["${local.by_team["dev"]}", "${local.base[0]}"]
}

output "scalars" {
  value = ["${local.base[0]}", "${element(local.base, 1)}"]
}
