terragrunt = {
  terraform {
    source = "../module"

    extra_arguments "files" {
      commands  = ["plan", "apply"]
      arguments = ["-var-file=terraform.tfvars", "-var-file=${get_tfvars_dir()}/../shared/tags.tfvars"]
    }
  }
}

printed = true
tested  = true

tags {
  name = "local"
}
