# proof: none, make check-remote-states proves these forms beside their producer
data "terraform_remote_state" "net" {
  backend = "local"

  config = {
    path = "../net/terraform.tfstate"
  }
}

resource "null_resource" "tls" {
  count = contains([for item in data.terraform_remote_state.net.outputs.ports : tostring(item)], "443") ? 1 : 0
}

resource "null_resource" "gateway" {
  count = tostring(data.terraform_remote_state.net.outputs.public) == "1" ? data.terraform_remote_state.net.outputs.spares : 0

  triggers = {
    # The replace() quotes numbers and bools, as jsonencode() did in Terraform 0.11.
    environment = replace(
      jsonencode({ DB_PORT = data.terraform_remote_state.net.outputs.port }),
      "/\"((?:[^\"\\\\]|\\\\.)*)\"|([-.0-9]+|true|false)/",
      "\"$1$2\""
    )
    # As in Terraform 0.11, numbers are quoted, and a nested bool is "1" or "0".
    limits = replace(replace(replace(jsonencode(data.terraform_remote_state.net.outputs.limits), "/\"((?:[^\"\\\\]|\\\\.)*)\"|([-.0-9]+|true|false)/", "\"$1$2\""), "/([[:,])\"true\"/", "$1\"1\""), "/([[:,])\"false\"/", "$1\"0\"")
  }
}

output "names" {
  value = flatten([data.terraform_remote_state.net.outputs.name])
}

output "ports" {
  value = flatten(["22", data.terraform_remote_state.net.outputs.ports])
}

output "is_default" {
  value = tostring(data.terraform_remote_state.net.outputs.is_default) == "true"
}

output "has_spare" {
  value = tobool(tostring(data.terraform_remote_state.net.outputs.spares))
}

output "first_is_open" {
  value = replace(replace(data.terraform_remote_state.net.outputs.open[0], "/^true$/", "1"), "/^false$/", "0") == "1"
}

output "any_is_open" {
  value = contains([for item in data.terraform_remote_state.net.outputs.open : lookup({ "true" = "1", "false" = "0" }, item, tostring(item))], "1")
}

output "has_limit" {
  value = contains(values({ for key, value in data.terraform_remote_state.net.outputs.limits : key => lookup({ "true" = "1", "false" = "0" }, value, tostring(value)) }), "5433")
}

output "open_as_json" {
  # The replace() quotes numbers and bools, as jsonencode() did in Terraform 0.11.
  value = replace(
    jsonencode(concat(
      [for item in data.terraform_remote_state.net.outputs.open : try(lookup({ "true" = "1", "false" = "0" }, item, tostring(item)), item)],
      ["true"]
    )),
    "/\"((?:[^\"\\\\]|\\\\.)*)\"|([-.0-9]+|true|false)/",
    "\"$1$2\""
  )
}
