# A 0.11 splat leaves out the instances that lack the key.
variable "sites" {
  type = list(map(string))
  default = [
    {
      name  = "shop"
      alias = "www"
    },
    {
      name = "admin"
    },
  ]
}

resource "null_resource" "site" {
  count    = length(var.sites)
  triggers = var.sites[count.index]
}

output "aliases" {
  value = [for item in null_resource.site : item.triggers.alias if can(item.triggers.alias)]
}
