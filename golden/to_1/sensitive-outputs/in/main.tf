resource "tls_private_key" "deploy" {
  algorithm = "ECDSA"
}

module "secret" {
  source = "./wrap"
  text   = "${tls_private_key.deploy.private_key_pem}"
}

module "plain" {
  source = "./wrap"
  text   = "hello"
}

locals {
  encoded = "${base64encode(tls_private_key.deploy.private_key_pem)}"
}

output "through_local" {
  value = "${local.encoded}"
}

output "through_module" {
  value     = "${module.secret.wrapped}"
  sensitive = false
}

output "marked_in_module" {
  value = "${module.plain.token}"
}

output "other_call" {
  value = "${module.plain.wrapped}"
}

output "public" {
  value = "${tls_private_key.deploy.public_key_pem}"
}
