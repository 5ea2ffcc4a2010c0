# proof: repaired
# The caller is on 0.12 already, and the child is not.

terraform {
  required_version = ">= 0.12"
}

module "child" {
  source = "./child"
  debug  = true
  create = true
  size   = 5
  zones  = [for zone in ["a", "b"] : upper(zone)]
}

output "summary" {
  value = module.child.summary
}
