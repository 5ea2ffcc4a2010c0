# proof: none, only the bucket shows which object is meant

terraform {
  required_version = ">= 1.0"

  backend "s3" {
    # TF-UPGRADE-TODO: releases before and after 1.6 do not find the same state here.
    # Write it as the bucket lists it. If it is right as it is, require Terraform 1.6 or later.
    key = "./terraform.tfstate"
  }
}
