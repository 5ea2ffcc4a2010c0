variable "env" {
  type = string
}

locals {
  bucket = "acme-state"
}

module "records" {
  source = "../modules/records"
  key    = "${var.env}/dns.tfstate"
}

data "terraform_remote_state" "network" {
  backend = "s3"

  config = {
    bucket = local.bucket
    key    = "${var.env}/network.tfstate"
  }
}

output "network" {
  value = data.terraform_remote_state.network.outputs.ids
}
