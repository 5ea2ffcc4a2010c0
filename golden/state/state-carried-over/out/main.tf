# What a converted state must carry over, and names that only 0.11 allows.
# proof: none, check-states takes it to 1.x with its state
# no pull: 1.x cannot read these names
provider "random" {
  alias = "_2nd"
}

resource "random_id" "_1st" {
  provider    = random._2nd
  count       = 1
  byte_length = 4
}

resource "null_resource" "_7" {
  count = 2

  triggers = {
    "a.io/role" = random_id._1st[0].hex
    text        = "é \"quoted\"\n"
  }
}

locals {
  _3rd = "id ${null_resource._7[0].id}"
}

module "_1a" {
  source = "./child"
  seed   = local._3rd

  providers = {
    random._9 = random._2nd
  }
}

resource "null_resource" "last" {
  depends_on = [module._1a, null_resource._7]

  triggers = {
    name = module._1a.name
  }
}

output "ids" {
  value = null_resource._7[*].id
}

output "names" {
  value     = { pet = module._1a.name }
  sensitive = true
}
