# proof: none, make check-remote-states proves these forms beside their producer
data "terraform_remote_state" "net" {
  backend = "local"

  config {
    path = "../net/terraform.tfstate"
  }
}

resource "null_resource" "tls" {
  count = "${contains(data.terraform_remote_state.net.ports, "443") ? 1 : 0}"
}

resource "null_resource" "gateway" {
  count = "${data.terraform_remote_state.net.public == 1 ? data.terraform_remote_state.net.spares : 0}"

  triggers {
    environment = "${jsonencode(map("DB_PORT", data.terraform_remote_state.net.port))}"
    limits      = "${jsonencode(data.terraform_remote_state.net.limits)}"
  }
}

output "names" {
  value = ["${data.terraform_remote_state.net.name}"]
}

output "ports" {
  value = ["22", "${data.terraform_remote_state.net.ports}"]
}

output "is_default" {
  value = "${data.terraform_remote_state.net.is_default == "true"}"
}

output "has_spare" {
  value = "${true == data.terraform_remote_state.net.spares}"
}

output "first_is_open" {
  value = "${data.terraform_remote_state.net.open[0] == 1}"
}

output "any_is_open" {
  value = "${contains(data.terraform_remote_state.net.open, "1")}"
}

output "has_limit" {
  value = "${contains(values(data.terraform_remote_state.net.limits), "5433")}"
}

output "open_as_json" {
  value = "${jsonencode(concat(data.terraform_remote_state.net.open, list("true")))}"
}
