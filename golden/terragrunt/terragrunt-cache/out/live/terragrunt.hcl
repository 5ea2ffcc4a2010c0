# proof: none, check_terragrunt.py applies and plans it

remote_state {
  backend = "local"

  config = {
    path = "state/main.tfstate"
  }
}

terraform {
  extra_arguments "stage" {
    commands  = get_terraform_commands_that_need_vars()
    arguments = ["-var", "stage=dev"]
  }
}
