# proof: none, check_terragrunt.py applies and plans it

remote_state {
  backend = "local"

  config = {
    path = "${get_parent_terragrunt_dir()}/${path_relative_to_include()}/terraform.tfstate"
  }
}

terraform {
  source = "${get_parent_terragrunt_dir()}/../modules//${path_relative_to_include()}"

  # Later files win.
  extra_arguments "shared" {
    commands = get_terraform_commands_that_need_vars()

    required_var_files = ["${get_parent_terragrunt_dir()}/common.tfvars"]

    optional_var_files = [
      find_in_parent_folders("region.tfvars", "${get_terragrunt_dir()}/none"),
      "${get_terragrunt_dir()}/local.tfvars",
    ]
  }

  after_hook "record" {
    commands = ["apply"]
    execute  = ["sh", "-c", "echo '$$1 ${get_env("STAGE", "dev")}' >'${get_terragrunt_dir()}/hook.txt'"]
  }
}
