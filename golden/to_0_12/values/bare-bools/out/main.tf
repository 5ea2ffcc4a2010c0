# A bare bool is "1" or "0" wherever it ends up as text, however far it travels.
# run: -var debug=true -var tested=false
# run: -var-file=env/prod.tfvars

variable "debug" {
  default = true
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  debug_text = var.debug == true ? "1" : (var.debug == false ? "0" : var.debug)
}

variable "tested" {
  type    = bool
  default = true
}

variable "flags" {
  type    = any
  default = {}
}

locals {
  flags = { for key, value in merge({ fast = true, safe = false }, var.flags) : key => try(value == true ? "1" : (value == false ? "0" : value), value) }
}

locals {
  verbose = false # read by the child
  quiet   = true  # only tested
  relayed = local.debug_text
}

module "agent" {
  source  = "./agent"
  verbose = local.verbose
  colour  = true
  enabled = true
  modes   = [true, false]
}

output "relayed" {
  value = "--debug=${upper(local.relayed)}"
}

output "tested" {
  value = var.tested && local.quiet ? "on" : "off"
}

output "looked_up" {
  value = "${lookup(local.flags, "fast", false)}/${lookup(local.flags, "none", false)}"
}

output "as_key" {
  value = { "1" = "one", "0" = "zero", "true" = "word" }[local.debug_text]
}

output "interpolated" {
  value = "${true}-${1 < 2}"
}

output "command" {
  value = module.agent.command
}

output "passed_back" {
  value = "colour=${module.agent.colour}"
}

resource "null_resource" "literals" {
  triggers = {
    managed = "1"
    mapped  = jsonencode({ on = 1 < 2 ? "1" : "0" })
  }
}
