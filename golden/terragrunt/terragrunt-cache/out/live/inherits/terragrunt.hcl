include "root" {
  path = find_in_parent_folders()
}

terraform {
  source            = "..//inherits"
  exclude_from_copy = ["terraform.tfstate*", "inherits/terraform.tfstate*"]
}

remote_state {
  backend = "local"

  config = {
    path          = "${get_terragrunt_dir()}/state/main.tfstate"
    workspace_dir = "${get_terragrunt_dir()}/terraform.tfstate.d"
  }
}
