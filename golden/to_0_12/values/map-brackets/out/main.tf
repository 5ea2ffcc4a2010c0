# Where a map is expected, a list of maps is merged. A root's output wraps its inner maps.

provider "null" {}

locals {
  tags = { team = "ops" }
}

module "one" {
  source = "./echo"
  tags   = local.tags # one map
}

resource "null_resource" "merged" {
  triggers = {
    a = "1" # kept
    # b = "1" # replaced
    b = "2"
  }
}

output "one" {
  value = module.one.tags
}

output "from_child" {
  value = module.one.nested
}

output "nested" {
  value = {
    name = "top"

    inner = [{
      name = "inner"
    }]
  }
}

output "list_of_maps" {
  value = [{ a = "1" }, { b = "2" }]
}
