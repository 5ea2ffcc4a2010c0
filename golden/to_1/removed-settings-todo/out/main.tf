# proof: none, the state must move first

terraform {
  backend "gcs" {
    bucket = "state"
    # TF-UPGRADE-TODO: 1.x no longer has the gcs backend's path.
    # With 0.12, move the state to a prefix: 1.x reads PREFIX/default.tfstate.
    path = "app/terraform.tfstate"
  }
}

data "terraform_remote_state" "network" {
  # TF-UPGRADE-TODO: Terraform 1.3 and later have no "swift" backend.
  # With 0.12, move the state to another backend.
  backend = "swift"

  config = {
    container = "network"
  }
}

data "terraform_remote_state" "audit" {
  backend = "s3"

  config = {
    bucket = "state"
    key    = "audit.tfstate"

    assume_role = {
      role_arn = "arn:aws:iam::123456789012:role/state"
    }
  }
}
