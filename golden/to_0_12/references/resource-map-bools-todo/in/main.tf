# proof: none, 0.11 nested the dotted key

resource "null_resource" "node" {
  triggers = {
    "k8s.io" = "owned"
  }
}

output "whole" {
  value = "${null_resource.node.triggers}"
}

output "one_key" {
  value = "${null_resource.node.triggers.k8s.io}"
}
