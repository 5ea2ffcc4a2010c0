# proof: none, the provider is unknown
# A list of maps is taken for blocks, and a list of strings is not.

locals {
  rules = [{ port = 80 }]
}

resource "example_firewall" "web" {
  rule  = ["${local.rules}"]
  names = ["${split(",", "a,b")}"]
}
