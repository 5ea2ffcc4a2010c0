# 0.11 gives a remote state a count attribute, as any other data source.
data "terraform_remote_state" "net" {
  count   = 1
  backend = "local"

  config = {
    path = "net.state"
  }
}

output "peers" {
  value = length(data.terraform_remote_state.net[*].backend)
}
