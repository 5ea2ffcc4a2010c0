# proof: validate until-0.12, 1.x warns of the block that stays

provider "aws" {
  version = "~> 2.70"
  region  = "eu-west-1"
}

module "own" {
  source = "./own"
}

module "given" {
  source = "./given"

  providers = {
    aws = "aws"
  }
}
