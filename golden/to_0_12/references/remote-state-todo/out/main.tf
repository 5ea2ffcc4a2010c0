# proof: none, 0.12 has no id for a remote state

data "terraform_remote_state" "network" {
  backend = "s3"

  config = {
    bucket = "states"
    key    = "network"
  }
}

output "time_of_reading" {
  # TF-UPGRADE-TODO: 0.12 has no id for a remote state; in 0.11 it was the time of reading the state.
  # Name the output that is meant, or use timestamp().
  value = data.terraform_remote_state.network.backend
}

output "own_setting" {
  value = data.terraform_remote_state.network.config.bucket
}
