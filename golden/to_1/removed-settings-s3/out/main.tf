# proof: none, check_backends.py proves these settings against a stand-in for S3

terraform {
  backend "s3" {
    bucket                      = "state"
    key                         = "app.tfstate"
    use_path_style              = true
    shared_credentials_files    = ["credentials"]
    skip_credentials_validation = true

    skip_requesting_account_id = true
    skip_s3_checksum           = true

    endpoints = {
      s3       = "https://store.example.com:9000"
      dynamodb = "http://locks.example.com"
    }

    assume_role = {
      # The role of the pipeline.
      role_arn     = "arn:aws:iam::123456789012:role/state" # not the user's
      session_name = "deploy"
      policy       = <<POLICY
{"Version": "2012-10-17"}
POLICY
    }
  }
}

variable "role" {
  default = ""
}

variable "store" {}

locals {
  shared = {
    bucket = "state"

    assume_role = {
      role_arn = "arn:aws:iam::123456789012:role/read"
    }
  }
  # TF-UPGRADE-TODO: Terraform no longer has lock_table.
  # Rename it to dynamodb_table.
  shown = { bucket = "state", lock_table = "locks" }
}

data "terraform_remote_state" "computed" {
  backend = "s3"

  config = {
    bucket                     = "state"
    key                        = "network.tfstate"
    skip_requesting_account_id = true
    skip_s3_checksum           = true

    endpoints = {
      s3  = var.store == "" || var.store == null ? null : (strcontains(var.store, "://") ? var.store : "https://${var.store}")
      sts = "https://sts.${terraform.workspace}.example.com"
    }

    assume_role = var.role == "" || var.role == null ? null : {
      role_arn     = var.role
      session_name = "read-${terraform.workspace}"
      external_id  = var.role == "" ? null : var.role
    }
  }
}

data "terraform_remote_state" "no_role" {
  backend = "s3"
  config  = { bucket = "state", key = "dns.tfstate" }
}

data "terraform_remote_state" "repeated_key" {
  backend = "s3"
  config  = { bucket = "state", key = "dns.tfstate", dynamodb_table = "new" }
}

data "terraform_remote_state" "merged" {
  backend = "s3"
  config  = merge(local.shared, { key = "audit.tfstate" })
}

data "terraform_remote_state" "also_an_output" {
  backend = "s3"
  config  = local.shown
}

output "shown" {
  value = local.shown
}
