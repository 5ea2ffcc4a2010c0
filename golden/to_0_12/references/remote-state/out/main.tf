# Outputs of a remote state, read in every position.

locals {
  network = data.terraform_remote_state.network.outputs.vpc_id
}

data "terraform_remote_state" "network" {
  backend   = "local"
  workspace = "default" # the old name

  config = {
    path = "network.state.json"
  }

  defaults = {
    public = "1"
    size   = 3
  }
}

data "terraform_remote_state" "each" {
  count   = 2
  backend = "local"

  config = {
    path = "network.state.json"
  }
}

output "through_local" {
  value = local.network
}

output "in_brackets" {
  value = flatten([data.terraform_remote_state.network.outputs.subnets, local.network])
}

output "map_key" {
  value = "${data.terraform_remote_state.network.outputs.zones["a"]} ${data.terraform_remote_state.network.outputs.zones.b}"
}

output "looked_up" {
  value = lookup(data.terraform_remote_state.network.outputs.zones, "c", "none")
}

output "position" {
  value = data.terraform_remote_state.network.outputs.subnets[0]
}

output "of_all" {
  value = data.terraform_remote_state.each[*].outputs.vpc_id
}

output "of_one" {
  value = data.terraform_remote_state.each[1].outputs.vpc_id
}

output "named_outputs" {
  value = data.terraform_remote_state.network.outputs.outputs
}

output "defaults" {
  value = "${data.terraform_remote_state.network.outputs.public} ${floor(data.terraform_remote_state.network.outputs.size / 2)}"
}

output "compared" {
  value = tostring(data.terraform_remote_state.network.outputs.nodes) == "4" ? "four" : "other"
}
