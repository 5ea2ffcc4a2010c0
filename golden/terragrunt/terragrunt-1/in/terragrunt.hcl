# proof: none, check_terragrunt.py loads it

skip = path_relative_to_include() == "." # only the children run
remote_state {
  backend = "s3"

  config = {
    bucket           = "state"
    key              = "${path_relative_to_include()}//terraform.tfstate"
    region           = "eu-west-1"
    role_arn         = get_env("ROLE", "arn:aws:iam::123456789012:role/state")
    lock_table       = "locks"
    endpoint         = "store.example.com"
    force_path_style = true
  }
}

terraform {
  extra_arguments "destroy" {
    commands  = ["destroy"]
    arguments = ["-force"]
  }

  extra_arguments "unlock" {
    commands  = ["force-unlock"]
    arguments = ["-force"]
  }

  extra_arguments "init" {
    commands = ["init"]
    arguments = [
      "-verify-plugins=false", # behind a proxy
      "-upgrade",
    ]
  }
}
