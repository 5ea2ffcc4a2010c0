terraform {
  required_version = ">= 0.12.20"
}

data "terraform_remote_state" "net" {
  backend = "local"

  config = {
    path = "../net/terraform.tfstate"
  }
}

locals {
  is_tls   = data.terraform_remote_state.net.outputs.compared == "443"
  has_401  = contains(data.terraform_remote_state.net.outputs.searched, "401")
  is_403   = tostring(data.terraform_remote_state.net.outputs.converted) == "403"
  one_more = data.terraform_remote_state.net.outputs.counted + 1
  json     = jsonencode(data.terraform_remote_state.net.outputs.encoded)
}
