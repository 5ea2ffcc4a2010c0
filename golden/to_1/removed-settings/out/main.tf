# proof: later validate

terraform {
  required_version = ">= 1.6.1"

  backend "s3" {
    bucket                     = "state"
    key                        = "app.tfstate"
    dynamodb_table             = "locks" # one for all stacks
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
