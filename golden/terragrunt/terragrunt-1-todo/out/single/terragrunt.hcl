terraform {
  source = "git::https://example.com/app.git"
}

remote_state {
  backend = "s3"

  config = {
    bucket = "state"
    # TF-UPGRADE-TODO: releases before and after 1.6 do not find the same state here.
    # Write it as the bucket lists it. If it is right as it is, require Terraform 1.6 or later.
    key = "${path_relative_to_include()}/terraform.tfstate"
    # TF-UPGRADE-TODO: 1.x wants role_arn in assume_role.
    # Move it, and those like it, into assume_role = { ... }.
    role_arn = get_env("ROLE", "")
  }
}
