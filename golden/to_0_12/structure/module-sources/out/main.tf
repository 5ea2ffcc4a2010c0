terraform {
  required_version = ">= 0.12.20"
}

module "bare" {
  source = "./modules/name" # no dot
  # version = "1.0.0"        # never had an effect
}

module "dotted" {
  source = "./modules/name"
}

module "slashed" {
  source = "./modules/outer/"
}

output "names" {
  value = "${module.bare.name} ${module.dotted.name} ${module.slashed.name}"
}
