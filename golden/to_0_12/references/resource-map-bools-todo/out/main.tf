# proof: none, 0.11 nested the dotted key

resource "null_resource" "node" {
  triggers = {
    "k8s.io" = "owned"
  }
}

output "whole" {
  # TF-UPGRADE-TODO: 0.11 nested the key "k8s.io" at each dot here, and 0.12 keeps it whole.
  # Check what reads this map.
  value = null_resource.node.triggers
}

output "one_key" {
  value = null_resource.node.triggers["k8s.io"]
}
