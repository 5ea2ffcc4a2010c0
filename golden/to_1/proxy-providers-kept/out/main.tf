# proof: validate until-0.12, 1.x warns of the block that stays

provider "aws" {
  region = "eu-west-1"
}

module "own" {
  source = "./own"
}

module "given" {
  source = "./given"

  providers = {
    aws = aws
  }
}
