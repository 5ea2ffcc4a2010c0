# TF-UPGRADE-TODO: these settings also gave a value to the variable at module/main.tf:8, and no longer do.
# Remove that variable from the module.
terraform {
  source = "../module"

  extra_arguments "files" {
    commands  = ["plan", "apply"]
    arguments = ["-var-file=terraform.tfvars", "-var-file=${get_terragrunt_dir()}/../shared/tags.tfvars"]
  }

  extra_arguments "merged-maps" {
    commands           = get_terraform_commands_that_need_vars()
    required_var_files = ["${get_terragrunt_dir()}/merged-maps.tfvars"]
  }
}
