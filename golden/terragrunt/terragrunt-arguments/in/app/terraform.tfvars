terragrunt = {
  include {
    path = "${find_in_parent_folders()}"
  }

  remote_state {
    backend = "s3"

    config {
      bucket = "state"
      key    = "${path_relative_to_include()}/terraform.tfstate"
    }
  }

  terraform {
    extra_arguments "own" {
      commands  = ["plan"]
      arguments = ["-var", "unused=1", "-var", "size=3", "-var=spare=2"]
    }

    extra_arguments "output" {
      commands  = ["output"]
      arguments = ["-module=network"]
    }
  }
}
