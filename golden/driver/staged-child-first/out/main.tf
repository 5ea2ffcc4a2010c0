# proof: repaired
# The child was upgraded weeks ago. Its caller still gets 0.11's meaning.

variable "debug" {
  default = true
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  debug_text = var.debug == true ? "1" : (var.debug == false ? "0" : var.debug)
}

variable "size" {
  type    = number
  default = 3
}

module "child" {
  source  = "./child"
  enabled = var.size > 1
  debug   = local.debug_text
  count_  = var.size
  zones   = concat(split(",", "a,b"), ["c"])

  providers = {
    null.audit = null.audit
  }
}

provider "null" {
  alias = "audit"
}

output "ids" {
  value = concat(module.child.ids, [module.child.flag])
}

output "half" {
  value = floor(module.child.total / 2)
}

output "compared" {
  value = module.child.total == 3 && module.child.enabled ? "yes" : "no"
}

output "encoded" {
  value = jsonencode([tostring(module.child.total)])
}
