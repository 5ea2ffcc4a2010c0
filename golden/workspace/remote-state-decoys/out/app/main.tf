# Nothing in the tree is known to write these, so each keeps its flatten().
variable "stack" {
  type = string
}

data "terraform_remote_state" "other_bucket" {
  backend = "s3"

  config = {
    bucket = "partner-state"
    key    = "network/terraform.tfstate"
  }
}

output "other_bucket" {
  value = flatten([data.terraform_remote_state.other_bucket.outputs.ids])
}

data "terraform_remote_state" "other_key" {
  backend = "s3"

  config = {
    bucket = "acme-state"
    key    = "old-network/terraform.tfstate"
  }
}

output "other_key" {
  value = flatten([data.terraform_remote_state.other_key.outputs.ids])
}

data "terraform_remote_state" "other_backend" {
  backend = "azurerm"

  config = {
    key = "network/terraform.tfstate"
  }
}

output "other_backend" {
  value = flatten([data.terraform_remote_state.other_backend.outputs.ids])
}

data "terraform_remote_state" "any_stack" {
  backend = "s3"

  config = {
    bucket = "acme-state"
    key    = "${var.stack}/terraform.tfstate"
  }
}

output "any_stack" {
  value = flatten([data.terraform_remote_state.any_stack.outputs.ids])
}
