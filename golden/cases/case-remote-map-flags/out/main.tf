# 0.11 turns "true" in a remote state's map into "1", and that is what the resource stores.
data "terraform_remote_state" "net" {
  backend = "local"

  config = {
    path = "net.state"
  }
}

resource "null_resource" "app" {
  triggers = { for key, value in data.terraform_remote_state.net.outputs.tags : key => lookup({ "true" = "1", "false" = "0" }, value, value) }
}
