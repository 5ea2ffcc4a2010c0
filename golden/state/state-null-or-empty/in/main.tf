# Arguments that the code may give either null or an empty value, which old providers stored alike.
# proof: none, check-states takes it to 1.x with its state
# applied by: 0.12
terraform {
  required_providers {
    random = "~> 2.3"
    time   = "~> 0.5.0"
    tls    = "~> 2.2"
  }
}

variable "named" {
  default = true
}

variable "name" {
  default = ""
}

variable "names" {
  type    = list(string)
  default = []
}

variable "triggers" {
  type    = map(string)
  default = null
}

resource "tls_private_key" "web" {
  algorithm = "ECDSA"
}

resource "tls_cert_request" "web" {
  key_algorithm   = "ECDSA"
  private_key_pem = tls_private_key.web.private_key_pem
  dns_names       = var.named ? var.names : null

  subject {
    common_name  = var.named ? var.name : null
    organization = "Shop"
  }
}

resource "random_id" "either" {
  byte_length = 4
  prefix      = var.named ? var.name : null
  keepers     = var.named ? {} : null
}

resource "random_id" "only_empty" {
  byte_length = 4
  prefix      = var.name
}

resource "random_password" "either" {
  length           = 8
  override_special = var.named ? var.name : null
}

resource "time_static" "either" {
  triggers = var.triggers
}

output "id" {
  value = random_id.either.hex
}
