# Bare bools inside list and map defaults, and inside locals, are "1" and "0".
# run: -var stage=dev

variable "stage" {
  type    = string
  default = "prod"
}

variable "multi_az" {
  type = any
  default = {
    prod = true
    dev  = false
  }
}

locals {
  rollout = ["1", "0", "1"]
}

output "multi_az" {
  value = var.multi_az[var.stage] == true ? "1" : (var.multi_az[var.stage] == false ? "0" : var.multi_az[var.stage])
}

output "rollout" {
  value = join(",", local.rollout)
}
