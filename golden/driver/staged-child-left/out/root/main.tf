# proof: none, the child is still 0.11 code
# This caller gives "nodes" a string. A run on the child alone will make that variable a number, so
# the comparisons here must suit either type.

provider "null" {}

module "child" {
  source = "../child"
  nodes  = trimspace(" 2 ")
  spares = 1
  name   = "web"
}

output "checks" {
  value = {
    nodes  = tostring(module.child.nodes) == "2" ? "two" : "other"
    spares = tostring(module.child.spares) == "1" ? "one" : "other"
    name   = module.child.name == "2" ? "two" : "other"
  }
}
