# The state has an instance, so what is constant in it does not fail, and needs no guard.

locals {
  blocks = ["10.0.0.0/16"]
}

resource "null_resource" "subnet" {
  count = length(local.blocks)

  triggers = {
    block = cidrsubnet(local.blocks[0], 8, 1)
  }
}

# proof: until-0.12, with --to 1 its fixed state would be converted in place of the one applied
