# Arguments that the code may give either null or an empty value, which old providers stored alike.
# proof: none, check-states takes it to 1.x with its state
# applied by: 0.12
terraform {
  required_providers {
    random = {
      source  = "hashicorp/random"
      version = "~> 3.9"
    }
    time = {
      source  = "hashicorp/time"
      version = "~> 0.14"
    }
    tls = {
      source  = "hashicorp/tls"
      version = "~> 4.3"
    }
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
  private_key_pem = tls_private_key.web.private_key_pem
  dns_names       = var.named ? (length(var.names) > 0 ? var.names : null) : null

  subject {
    common_name  = var.named ? (var.name != "" ? var.name : null) : null
    organization = "Shop"
  }
}

resource "random_id" "either" {
  byte_length = 4
  prefix      = var.named ? (var.name != "" ? var.name : null) : null
}

resource "random_id" "only_empty" {
  byte_length = 4
  prefix      = var.name
}

resource "random_password" "either" {
  length           = 8
  override_special = var.named ? (var.name != "" ? var.name : null) : null
}

resource "time_static" "either" {
  triggers = try(length(var.triggers), 0) > 0 ? var.triggers : null
}

output "id" {
  value = random_id.either.hex
}
