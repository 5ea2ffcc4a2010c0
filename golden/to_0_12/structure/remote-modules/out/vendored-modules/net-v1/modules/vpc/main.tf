variable "enabled" {
  type = any
}

module "tags" {
  source = "../tags"
}

module "names" {
  source = "../../../names-1.2.0"
}

resource "null_resource" "vpc" {
  count = contains([true, 1, "1"], var.enabled) ? 1 : 0

  triggers = {
    motd = file("${path.module}/templates/motd")
  }
}

output "names" {
  value = concat(module.names.names, [module.tags.owner])
}
