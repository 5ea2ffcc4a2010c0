include {
  path = find_in_parent_folders()
}

remote_state {
  backend = "s3"

  config = {
    bucket = "state"
    key    = "terraform.tfstate"
  }
}

terraform {
  extra_arguments "own" {
    commands  = ["plan"]
    arguments = ["-var", "size=3"]
  }

  extra_arguments "output" {
    commands = ["output"]
    # TF-UPGRADE-TODO: Terraform no longer has -module.
    # Remove it, and see the command's -help.
    arguments = ["-module=network"]
  }
}
