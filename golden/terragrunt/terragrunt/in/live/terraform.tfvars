# proof: none, check_terragrunt.py applies and plans it

terragrunt = {
  remote_state {
    backend = "local"

    config {
      path = "${get_parent_tfvars_dir()}/${path_relative_to_include()}/terraform.tfstate"
    }
  }

  terraform {
    source = "${get_parent_tfvars_dir()}/../modules//${path_relative_to_include()}"

    # Later files win.
    extra_arguments "shared" {
      commands = ["${get_terraform_commands_that_need_vars()}"]

      required_var_files = ["${get_parent_tfvars_dir()}/common.tfvars"]

      optional_var_files = [
        "${get_tfvars_dir()}/${find_in_parent_folders("region.tfvars", "none")}",
        "${get_tfvars_dir()}/local.tfvars",
      ]
    }

    after_hook "record" {
      commands = ["apply"]
      execute  = ["sh", "-c", "echo '$$1 ${get_env("STAGE", "dev")}' >'${get_tfvars_dir()}/hook.txt'"]
    }
  }
}

# No child ever saw this.
size = 99
