# A count on a module call is 0.13's, unless the module declares such a variable.
# proof: latest

module "c" {
  source = "./child"
  count  = 2
}
