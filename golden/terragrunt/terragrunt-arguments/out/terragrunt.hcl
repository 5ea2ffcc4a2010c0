# proof: none, check_terragrunt.py loads it

terraform {
  extra_arguments "shared" {
    commands  = ["plan"]
    arguments = ["-var", "stage=${get_env("STAGE", "dev")}", "-var=count_=2"]
  }
}
