# proof: none, which file is passed depends on the environment

terragrunt = {
  terraform {
    extra_arguments "files" {
      commands  = ["plan", "apply"]
      arguments = ["-var-file=common.tfvars", "-var", "sizes={ db = 2 }", "-var", "name=shop"]

      optional_var_files = ["${get_tfvars_dir()}/${get_env("STAGE", "dev")}.tfvars"]
    }
  }
}
