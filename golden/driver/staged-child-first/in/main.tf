# proof: repaired
# The child was upgraded weeks ago. Its caller still gets 0.11's meaning.

variable "debug" {
  default = true
}

variable "size" {
  default = 3
}

module "child" {
  source  = "./child"
  enabled = "${var.size > 1}"
  debug   = "${var.debug}"
  count   = "${var.size}"
  zones   = ["${split(",", "a,b")}", "c"]
}

provider "null" {
  alias = "audit"
}

output "ids" {
  value = ["${module.child.ids}", "${module.child.flag}"]
}

output "half" {
  value = "${module.child.total / 2}"
}

output "compared" {
  value = "${module.child.total == "3" && module.child.enabled == "true" ? "yes" : "no"}"
}

output "encoded" {
  value = "${jsonencode(list(module.child.total))}"
}
