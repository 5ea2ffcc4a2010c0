# proof: none, check_terragrunt.py loads it

terragrunt = {
  terraform {
    extra_arguments "shared" {
      commands  = ["plan"]
      arguments = ["-module-depth", "1", "-var", "stage=${get_env("STAGE", "dev")}", "-var=count=2"]
    }
  }
}
