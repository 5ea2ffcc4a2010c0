# A constraint that is too old for 0.12 is listed in the summary, and nothing contradicts it.
provider "aws" {
  version = "~> 1.60"
}

module "child" {
  source = "./child"
}
