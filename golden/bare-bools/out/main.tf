# A bare bool is "1" or "0" wherever it ends up as text, however far it travels.
# run: -var debug=true -var tested=false
# run: -var-file=env/prod.tfvars

variable "debug" {
  default = "1"
}

variable "tested" {
  default = true
}

variable "flags" {
  type    = map(string)
  default = {}
}

locals {
  flags = merge({ fast = "1", safe = false }, var.flags)
}

locals {
  verbose = "0"  # read by the child
  quiet   = true # only tested
  relayed = var.debug
}

module "agent" {
  source  = "./agent"
  verbose = local.verbose
  colour  = "1"
  enabled = true
  modes   = ["1", "0"]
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
  value = { "1" = "one", "0" = "zero", "true" = "word" }[var.debug]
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
