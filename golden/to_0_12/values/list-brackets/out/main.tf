# A list inside brackets was spliced.
# run: -var 'extra=["x","y"]' -var wide=false

variable "extra" {
  type    = list(string)
  default = []
}

variable "wide" {
  type    = bool
  default = true
}

locals {
  base = ["a", "b"]

  all = concat(
    [
      # Always there.
      "first",
      "second", # and this
    ],
    local.base, # shared

    # From the caller.
    var.extra,
    ["last"]
  )

  by_team = {
    ops = local.base
    dev = concat(["dev"], split(",", "c,d"))
  }

  written_nested = ["a", "b", "c"]
}

module "echo" {
  source = "./echo"

  # everything
  items = local.all
}

resource "random_shuffle" "order" {
  input = concat(module.echo.items, [module.echo.first])
  seed  = "fixed"
}

output "all" {
  value = local.all
}

output "by_team" {
  value = local.by_team
}

output "written_nested" {
  value = local.written_nested
}

output "conditional" {
  value = split(",", var.wide ? "a,b" : "a")
}

output "one_level" {
  value = chunklist(local.base, 1)
}

output "looked_up" {
  value = concat(local.by_team["dev"], [local.base[0]])
}

output "scalars" {
  value = [local.base[0], element(local.base, 1)]
}
