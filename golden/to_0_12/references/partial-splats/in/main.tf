# A 0.11 splat leaves out the instances that lack the key.
variable "sites" {
  default = [
    { name = "admin" },
    { name = "shop", alias = "www" },
  ]
}

resource "null_resource" "site" {
  count    = "${length(var.sites)}"
  triggers = "${var.sites[count.index]}"
}

resource "null_resource" "uniform" {
  count = 2

  triggers {
    name = "node-${count.index}"
  }
}

output "first_alias" {
  value = "${null_resource.site.*.triggers.alias[0]}"
}

output "aliases" {
  value = "${join(",", null_resource.site.*.triggers.alias)}"
}

output "every_instance_has_it" {
  value = "${null_resource.uniform.*.triggers.name}"
}

variable "prefixes" {
  default = ["", "web-"]
}

resource "random_id" "node" {
  count       = 2
  byte_length = 1
  prefix      = "${var.prefixes[count.index]}"
}

output "prefixes" {
  value = "${random_id.node.*.prefix}"
}
