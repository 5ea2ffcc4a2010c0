# 0.11 reads .environment as the data source's own argument where the state has no such output.
data "terraform_remote_state" "net" {
  backend   = "local"
  workspace = "default"

  config = {
    path = "net.state"
  }
}

output "stage" {
  value = try(data.terraform_remote_state.net.outputs.environment, data.terraform_remote_state.net.workspace)
}
