# The state has outputs named environment and id, and none named workspace or backend.

data "terraform_remote_state" "net" {
  backend = "local"

  config {
    path = "net.state"
  }
}

output "environment" {
  value = "${data.terraform_remote_state.net.environment}"
}

output "workspace" {
  value = "${data.terraform_remote_state.net.workspace}"
}

output "backend" {
  value = "${data.terraform_remote_state.net.backend}"
}

output "was_read" {
  value = "${data.terraform_remote_state.net.id != "" && data.terraform_remote_state.net.id != "net-1"}"
}

output "instances" {
  value = "${length(data.terraform_remote_state.net.*.id)}"
}
