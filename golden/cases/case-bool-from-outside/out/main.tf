# Files in .outside stand for callers that the tool cannot see. Bare bools were "1" and "0"; words stayed words.
# run: -var-file=.outside/bare.tfvars
# run: -var-file=.outside/quoted.tfvars
# run: -var-file=.outside/digits.tfvars

variable "enabled" {
  default = false
}

variable "debug" {
  default = false
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  debug_text = var.debug == true ? "1" : (var.debug == false ? "0" : var.debug)
}

resource "null_resource" "database" {
  count = contains([true, 1, "1"], var.enabled) ? 1 : 0
}

resource "null_resource" "service" {
  triggers = {
    command = "serve --debug=${local.debug_text}"
    level   = var.debug ? "trace" : "warn"
  }
}
