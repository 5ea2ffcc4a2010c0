# proof: none, the state may or may not have such an output

data "terraform_remote_state" "network" {
  backend = "s3"

  config {
    bucket = "states"
    key    = "network"
  }
}

output "ambiguous" {
  value = "${data.terraform_remote_state.network.workspace}"
}

output "own_setting" {
  value = "${data.terraform_remote_state.network.config.bucket}"
}
