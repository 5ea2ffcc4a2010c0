# proof: none, 0.12 has no id for a remote state

data "terraform_remote_state" "network" {
  backend = "s3"

  config {
    bucket = "states"
    key    = "network"
  }
}

output "time_of_reading" {
  value = "${data.terraform_remote_state.network.id}"
}

output "own_setting" {
  value = "${data.terraform_remote_state.network.config.bucket}"
}
