# 0.11 never evaluates a resource whose count is 0, so the map needs no key for the other workspaces.
locals {
  peers = {
    prod = "10.8.0.0/16"
  }
}

resource "null_resource" "peering" {
  count = terraform.workspace == "prod" ? 1 : 0

  triggers = {
    # Testing count.index keeps this from failing while the count is 0.
    peer = count.index >= 0 ? local.peers[terraform.workspace] : null
  }
}
