# Outputs of a remote state, read in every position.

locals {
  network = "${data.terraform_remote_state.network.vpc_id}"
}

data "terraform_remote_state" "network" {
  backend     = "local"
  environment = "default" # the old name

  config {
    path   = "network.state.json"
    bucket = ""
  }

  defaults {
    public = true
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
  value = "${local.network}"
}

output "in_brackets" {
  value = ["${data.terraform_remote_state.network.subnets}", "${local.network}"]
}

output "map_key" {
  value = "${data.terraform_remote_state.network.zones["a"]} ${data.terraform_remote_state.network.zones.b}"
}

output "looked_up" {
  value = "${lookup(data.terraform_remote_state.network.zones, "c", "none")}"
}

output "position" {
  value = "${data.terraform_remote_state.network.subnets.0}"
}

output "of_all" {
  value = "${data.terraform_remote_state.each.*.vpc_id}"
}

output "of_one" {
  value = "${data.terraform_remote_state.each.1.vpc_id}"
}

output "named_outputs" {
  value = "${data.terraform_remote_state.network.outputs}"
}

output "defaults" {
  value = "${data.terraform_remote_state.network.public} ${data.terraform_remote_state.network.size / 2}"
}

output "compared" {
  value = "${data.terraform_remote_state.network.nodes == 4 ? "four" : "other"}"
}
