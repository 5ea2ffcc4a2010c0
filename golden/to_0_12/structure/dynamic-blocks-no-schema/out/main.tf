# proof: none, the provider is unknown
# A list of maps is taken for blocks, and a list of strings is not.

terraform {
  required_version = ">= 0.12.20"
}

locals {
  rules = [{ port = 80 }]
}

resource "example_firewall" "web" {
  dynamic "rule" {
    for_each = local.rules
    content {
      port = rule.value.port
    }
  }

  names = split(",", "a,b")
}
