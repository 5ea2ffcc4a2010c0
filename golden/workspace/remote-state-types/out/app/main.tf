data "terraform_remote_state" "net" {
  backend = "local"

  config = {
    path = "../net/terraform.tfstate"
  }
}

resource "null_resource" "tls" {
  count = contains(data.terraform_remote_state.net.outputs.ports, "443") ? 1 : 0
}

resource "null_resource" "gateway" {
  count = data.terraform_remote_state.net.outputs.public == "1" ? data.terraform_remote_state.net.outputs.spares : 0

  triggers = {
    environment = jsonencode({ DB_PORT = tostring(data.terraform_remote_state.net.outputs.port) })
    limits      = jsonencode({ for key, value in data.terraform_remote_state.net.outputs.limits : key => try(lookup({ "true" = "1", "false" = "0" }, value, tostring(value)), value) })
  }
}

output "names" {
  value = [data.terraform_remote_state.net.outputs.name]
}

output "ports" {
  value = concat(["22"], data.terraform_remote_state.net.outputs.ports)
}

output "is_default" {
  value = tostring(data.terraform_remote_state.net.outputs.is_default) == "true"
}

output "has_spare" {
  value = tobool(tostring(data.terraform_remote_state.net.outputs.spares))
}

output "first_is_open" {
  value = (data.terraform_remote_state.net.outputs.open[0] ? "1" : "0") == "1"
}

output "any_is_open" {
  value = contains([for item in data.terraform_remote_state.net.outputs.open : lookup({ "true" = "1", "false" = "0" }, item, item)], "1")
}

output "has_limit" {
  value = contains(values({ for key, value in data.terraform_remote_state.net.outputs.limits : key => lookup({ "true" = "1", "false" = "0" }, value, tostring(value)) }), "5433")
}

output "open_as_json" {
  value = jsonencode(concat(
    [for item in data.terraform_remote_state.net.outputs.open : lookup({ "true" = "1", "false" = "0" }, item, item)],
    ["true"]
  ))
}
