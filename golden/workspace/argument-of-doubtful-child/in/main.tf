# proof: none, its child is refused
# No run may fit the argument to a child whose release is in doubt.

module "text" {
  source = "./text"
  debug  = terraform.workspace == "dev"
}

resource "random_pet" "name" {
  prefix = "${terraform.workspace}"
}
