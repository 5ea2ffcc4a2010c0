# 0.11 splices one level only, so a remote list of lists keeps its inner lists.
data "terraform_remote_state" "net" {
  backend = "local"

  config = {
    path = "net.state"
  }
}

output "groups" {
  value = data.terraform_remote_state.net.outputs.subnets_by_zone
}
