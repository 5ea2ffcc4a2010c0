# A certificate chain, random values and generated files, none of which may be made again.
# proof: none, check-states takes it to 1.x with its state
resource "tls_private_key" "ca" {
  algorithm = "RSA"
}

resource "tls_self_signed_cert" "ca" {
  private_key_pem       = tls_private_key.ca.private_key_pem
  is_ca_certificate     = true
  validity_period_hours = 87600
  allowed_uses          = ["cert_signing"]

  subject {
    common_name  = "Shop CA"
    organization = "Shop"
  }
}

resource "tls_private_key" "web" {
  algorithm   = "ECDSA"
  ecdsa_curve = "P256"
}

resource "tls_cert_request" "web" {
  private_key_pem = tls_private_key.web.private_key_pem
  dns_names       = ["shop.test"]

  subject {
    common_name = "shop.test"
  }
}

resource "tls_locally_signed_cert" "web" {
  cert_request_pem      = tls_cert_request.web.cert_request_pem
  ca_private_key_pem    = tls_private_key.ca.private_key_pem
  ca_cert_pem           = tls_self_signed_cert.ca.cert_pem
  validity_period_hours = 8760
  allowed_uses          = ["server_auth"]
}

resource "random_id" "cookie" {
  byte_length = 16
}

resource "random_string" "suffix" {
  length  = 6
  numeric = false
  special = false
}

resource "random_password" "admin" {
  length = 20
}

locals {
  config = "cookie = ${random_id.cookie.b64_url}\nsuffix = ${random_string.suffix.result}\n"
}

resource "local_file" "config" {
  filename = "out/app.conf"
  content  = local.config
}

output "chain" {
  value = "${tls_locally_signed_cert.web.cert_pem}${tls_self_signed_cert.ca.cert_pem}"
}

output "admin_password" {
  value     = random_password.admin.result
  sensitive = true
}
