# The state has outputs named environment and id, and none named workspace or backend.

data "terraform_remote_state" "net" {
  backend = "local"

  config = {
    path = "net.state"
  }
}

output "environment" {
  value = data.terraform_remote_state.net.outputs.environment
}

output "workspace" {
  value = try(data.terraform_remote_state.net.outputs.workspace, "default")
}

output "backend" {
  value = try(data.terraform_remote_state.net.outputs.backend, data.terraform_remote_state.net.backend)
}

output "was_read" {
  value = data.terraform_remote_state.net.backend != "" && data.terraform_remote_state.net.backend != "net-1"
}

output "instances" {
  value = length([data.terraform_remote_state.net.backend])
}
