# proof: none, the state may or may not have such an output

data "terraform_remote_state" "network" {
  backend = "s3"

  config = {
    bucket = "states"
    key    = "network"
  }
}

output "ambiguous" {
  # TF-UPGRADE-TODO: "workspace" may be an output of the remote state, or the data source's own argument.
  # If the state has no such output, remove ".outputs".
  value = data.terraform_remote_state.network.outputs.workspace
}

output "own_setting" {
  value = data.terraform_remote_state.network.config.bucket
}
