# proof: none, the module is refused
# 0.11 ignores required_providers, so the block does not show a later release.

terraform {
  required_version = ">= 0.11"
  required_providers {
    null = "~> 2.1"
  }
}
variable "n" { default = 7 }
output "half" { value = "${var.n / 2}" }
