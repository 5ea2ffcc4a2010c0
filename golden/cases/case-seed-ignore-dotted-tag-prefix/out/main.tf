# ignore_changes names a map's size entry and a dotted prefix shared by several keys.

resource "null_resource" "vpc" {
  triggers = {
    "Name"                       = "main"
    "kubernetes.io/cluster/blue" = uuid()
    "kubernetes.io/role"         = uuid()
  }

  lifecycle {
    create_before_destroy = true
    ignore_changes        = [triggers["kubernetes.io/cluster/blue"], triggers["kubernetes.io/role"]]
  }
}

output "vpc" {
  value = null_resource.vpc.id
}
