# A 0.11 splat leaves out the instances that lack the key.
variable "sites" {
  type = list(map(string))
  default = [
    { name = "admin" },
    { name = "shop", alias = "www" },
  ]
}

resource "null_resource" "site" {
  count    = length(var.sites)
  triggers = var.sites[count.index]
}

resource "null_resource" "uniform" {
  count = 2

  triggers = {
    name = "node-${count.index}"
  }
}

output "first_alias" {
  value = [for item in null_resource.site : item.triggers.alias if can(item.triggers.alias)][0]
}

output "aliases" {
  value = join(",", [for item in null_resource.site : item.triggers.alias if can(item.triggers.alias)])
}

output "every_instance_has_it" {
  value = null_resource.uniform[*].triggers.name
}

variable "prefixes" {
  type    = list(string)
  default = ["", "web-"]
}

resource "random_id" "node" {
  count       = 2
  byte_length = 1
  prefix      = var.prefixes[count.index]
}

output "prefixes" {
  value = [for item in random_id.node : item.prefix if item.prefix != null]
}
