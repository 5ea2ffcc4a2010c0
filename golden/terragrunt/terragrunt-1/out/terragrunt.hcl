# proof: none, check_terragrunt.py loads it

exclude {
  if      = path_relative_to_include() == "."
  actions = ["all"]
  no_run  = true
} # only the children run

remote_state {
  backend = "s3"

  config = {
    bucket                     = "state"
    key                        = "${path_relative_to_include()}/terraform.tfstate"
    region                     = "eu-west-1"
    dynamodb_table             = "locks"
    force_path_style           = true
    skip_requesting_account_id = true
    skip_s3_checksum           = true

    endpoints = {
      s3 = "https://store.example.com"
    }

    assume_role = {
      role_arn = get_env("ROLE", "arn:aws:iam::123456789012:role/state")
    }
  }
}

terraform {
  extra_arguments "destroy" {
    commands  = ["destroy"]
    arguments = ["-auto-approve"]
  }

  extra_arguments "unlock" {
    commands  = ["force-unlock"]
    arguments = ["-force"]
  }

  extra_arguments "init" {
    commands = ["init"]
    arguments = [
      # behind a proxy
      "-upgrade",
    ]
  }
}

terraform_version_constraint = ">= 1.6.3"
