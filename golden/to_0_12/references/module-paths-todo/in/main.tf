# proof: none, a child's path lay under .terraform/modules

module "job" {
  source = "./job"
}
