# proof: none, which file is passed depends on the environment

# TF-UPGRADE-TODO: 0.11 merged -var "sizes" with the map in a var file, and 0.12 takes the last.
# Give the one that comes last all of the keys.
terraform {
  extra_arguments "files" {
    commands  = ["plan", "apply"]
    arguments = ["-var-file=common.tfvars", "-var", "sizes={ db = 2 }", "-var", "name=shop"]

    optional_var_files = ["${get_terragrunt_dir()}/${get_env("STAGE", "dev")}.tfvars"]
  }
}
