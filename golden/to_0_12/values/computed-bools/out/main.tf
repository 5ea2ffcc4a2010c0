# A computed bool was "true", and a bare one "1".

variable "stage" {
  type    = string
  default = "prod"
}

resource "random_string" "name" {
  length = 4
}

locals {
  in_prod = var.stage == "prod"
  bare    = "1"
  mixed   = { bare = true, computed = tostring(var.stage != "prod") }
}

module "text" {
  source    = "./text"
  direct    = tostring(var.stage == "prod")
  local     = tostring(local.in_prod)
  attribute = tostring(random_string.name.upper)
  options   = local.mixed
}

# 0.12 would turn these bare bools into "true" on the way.
module "converted" {
  source    = "./text"
  direct    = coalesce("", local.bare)
  local     = local.in_prod ? local.bare : "0"
  attribute = local.bare
  options   = {}
}

module "tested" {
  source  = "./tested"
  enabled = local.in_prod
}

output "summary" {
  value = "${module.text.summary} ${module.converted.summary} ${module.tested.summary}"
}
