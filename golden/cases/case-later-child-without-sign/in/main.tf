# A module that a 1.x root calls is on 1.x, whatever its syntax.
# proof: latest

terraform {
  required_version = ">= 1.3"
}
module "c" {
  source = "./child"
}
output "o" {
  value = module.c
}
