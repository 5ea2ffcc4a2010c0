# A computed bool was "true", and a bare one "1".

variable "stage" {
  default = "prod"
}

resource "random_string" "name" {
  length = 4
}

locals {
  in_prod = "${var.stage == "prod"}"
  mixed   = { bare = true, computed = "${var.stage != "prod"}" }
}

module "text" {
  source    = "./text"
  direct    = "${var.stage == "prod"}"
  local     = "${local.in_prod}"
  attribute = "${random_string.name.upper}"
  options   = "${local.mixed}"
}

module "tested" {
  source  = "./tested"
  enabled = "${local.in_prod}"
}

output "summary" {
  value = "${module.text.summary} ${module.tested.summary}"
}
