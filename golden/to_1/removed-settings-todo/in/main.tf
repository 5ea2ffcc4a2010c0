# proof: none, the state must move first

terraform {
  backend "gcs" {
    bucket = "state"
    path   = "app/terraform.tfstate"
  }
}

data "terraform_remote_state" "network" {
  backend = "swift"

  config {
    container = "network"
  }
}

data "terraform_remote_state" "audit" {
  backend = "s3"

  config {
    bucket   = "state"
    key      = "audit.tfstate"
    role_arn = "arn:aws:iam::123456789012:role/state"
  }
}
