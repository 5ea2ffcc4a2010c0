include {
  path = find_in_parent_folders()
}

terraform {
  source = "../../modules//queue"

  extra_arguments "shared" {
    commands  = flatten(["destroy", get_terraform_commands_that_need_input()])
    arguments = ["-input=false"]
  }

  extra_arguments "own" {
    commands           = ["plan", "apply"]
    required_var_files = ["terraform.tfvars"]
  }
}
