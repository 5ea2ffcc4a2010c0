include {
  path = "../../terragrunt.hcl"
}

terraform {
  source = "./../../../modules//queue"

  extra_arguments "merged-maps" {
    commands           = get_terraform_commands_that_need_vars()
    required_var_files = ["${get_terragrunt_dir()}/merged-maps.tfvars"]
  }
}
