# Only passes it on.
module "inner" {
  source = "./inner"
}

resource "null_resource" "default" {}
