# proof: none, without the state each certificate gets a TODO
variable "uses" {
  default = ["client_auth", "key_signing"]
}

resource "tls_self_signed_cert" "ca" {
  key_algorithm         = "RSA"
  private_key_pem       = "${file("ca.key")}"
  validity_period_hours = 8760

  allowed_uses = [
    "cert_signing",
    "non_repudiation",
    "server_auth",
  ]

  subject {
    common_name = "ca"
  }
}

resource "tls_locally_signed_cert" "client" {
  cert_request_pem      = "${file("client.csr")}"
  ca_key_algorithm      = "RSA"
  ca_private_key_pem    = "${file("ca.key")}"
  ca_cert_pem           = "${tls_self_signed_cert.ca.cert_pem}"
  validity_period_hours = 8760
  allowed_uses          = "${var.uses}"
}
