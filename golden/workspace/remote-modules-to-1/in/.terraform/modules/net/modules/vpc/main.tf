variable "enabled" {}

module "tags" {
  source = "../tags"
}

module "names" {
  source  = "acme/names/random"
  version = "1.2.0"
}

resource "null_resource" "vpc" {
  count = "${var.enabled == 1 ? 1 : 0}"

  triggers {
    motd = "${file("${path.module}/templates/motd")}"
  }
}

output "names" {
  value = ["${module.names.names}", "${module.tags.owner}"]
}
