# proof: later validate

terraform {
  required_version = ">= 0.12.20"
  experiments      = [variable_validation]

  backend "s3" {
    bucket                     = "state"
    key                        = "app.tfstate"
    lock_table                 = "locks" # one for all stacks
    skip_get_ec2_platforms     = true
    skip_requesting_account_id = true
    skip_region_validation     = true
  }
}

data "terraform_remote_state" "network" {
  backend = "local"

  config = {
    path = "network.tfstate"
  }
}
