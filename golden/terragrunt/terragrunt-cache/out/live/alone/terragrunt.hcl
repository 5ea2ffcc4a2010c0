terraform {
  source            = "../..//live/alone"
  exclude_from_copy = ["terraform.tfstate*", "live/alone/terraform.tfstate*"]

  extra_arguments "quiet" {
    commands  = ["init"]
    arguments = ["-input=false"]
  }
}

remote_state {
  backend  = "local"
  generate = { path = "terragrunt-backend.tf", if_exists = "overwrite_terragrunt" }

  config = {
    path          = "${get_terragrunt_dir()}/terraform.tfstate"
    workspace_dir = "${get_terragrunt_dir()}/terraform.tfstate.d"
  }
}
