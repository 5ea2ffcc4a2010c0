terraform {
  backend "s3" {}
}

variable "vpc_unit" {
  type = string
}

data "terraform_remote_state" "vpc" {
  backend = "s3"

  config = {
    bucket = "acme-state"
    key    = "${var.vpc_unit}/terraform.tfstate"
  }
}

output "vpc" {
  value = data.terraform_remote_state.vpc.outputs.ids
}
