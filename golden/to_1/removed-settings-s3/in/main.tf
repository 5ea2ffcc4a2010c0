# proof: none, check_backends.py proves these settings against a stand-in for S3

terraform {
  backend "s3" {
    # The role of the pipeline.
    role_arn                    = "arn:aws:iam::123456789012:role/state" # not the user's
    session_name                = "deploy"
    external_id                 = ""
    bucket                      = "state"
    key                         = "app.tfstate"
    endpoint                    = "store.example.com:9000"
    dynamodb_endpoint           = "http://locks.example.com"
    force_path_style            = true
    shared_credentials_file     = "credentials"
    skip_credentials_validation = true

    assume_role_policy = <<POLICY
{"Version": "2012-10-17"}
POLICY
  }
}

variable "role" {
  default = ""
}

variable "store" {}

locals {
  shared = { bucket = "state", role_arn = "arn:aws:iam::123456789012:role/read" }
  shown  = { bucket = "state", lock_table = "locks" }
}

data "terraform_remote_state" "computed" {
  backend = "s3"

  config = {
    bucket       = "state"
    key          = "network.tfstate"
    role_arn     = var.role
    session_name = "read-${terraform.workspace}"
    external_id  = var.role
    endpoint     = var.store
    sts_endpoint = "sts.${terraform.workspace}.example.com"
  }
}

data "terraform_remote_state" "no_role" {
  backend = "s3"
  config  = { bucket = "state", key = "dns.tfstate", session_name = "read" }
}

data "terraform_remote_state" "repeated_key" {
  backend = "s3"
  config  = { bucket = "state", key = "dns.tfstate", lock_table = "old", lock_table = "new" }
}

data "terraform_remote_state" "merged" {
  backend = "s3"
  config  = merge(local.shared, { key = "./audit.tfstate" })
}

data "terraform_remote_state" "also_an_output" {
  backend = "s3"
  config  = local.shown
}

output "shown" {
  value = local.shown
}
