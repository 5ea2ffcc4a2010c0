# A bare bool is "1" or "0" wherever it ends up as text, however far it travels.
# run: -var debug=true -var tested=false
# run: -var-file=env/prod.tfvars

variable "debug" {
  default = true
}

variable "tested" {
  default = true
}

variable "flags" {
  default = { fast = true, safe = false }
}

locals {
  verbose = false # read by the child
  quiet   = true  # only tested
  relayed = "${var.debug}"
}

module "agent" {
  source  = "./agent"
  verbose = "${local.verbose}"
  colour  = true
  enabled = true
  modes   = [true, false]
}

output "relayed" {
  value = "--debug=${upper(local.relayed)}"
}

output "tested" {
  value = "${var.tested && local.quiet ? "on" : "off"}"
}

output "looked_up" {
  value = "${lookup(var.flags, "fast", false)}/${lookup(var.flags, "none", false)}"
}

output "as_key" {
  value = "${lookup(map("1", "one", "0", "zero", "true", "word"), var.debug)}"
}

output "interpolated" {
  value = "${true}-${1 < 2}"
}

output "command" {
  value = "${module.agent.command}"
}

output "passed_back" {
  value = "colour=${module.agent.colour}"
}

resource "null_resource" "literals" {
  triggers {
    managed = true
    mapped  = "${jsonencode(map("on", 1 < 2))}"
  }
}
