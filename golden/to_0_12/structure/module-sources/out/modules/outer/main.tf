terraform {
  required_version = ">= 0.12.20"
}

module "inner" {
  source = "./inner"
}

module "sibling" {
  source = "../name"
}

output "name" {
  value = "${module.inner.name}-${module.sibling.name}"
}
