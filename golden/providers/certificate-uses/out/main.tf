# proof: none, without the state each certificate gets a TODO
variable "uses" {
  type    = list(string)
  default = ["client_auth", "key_signing"]
}

# TF-UPGRADE-TODO: the tls provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "tls_self_signed_cert" "ca" {
  private_key_pem       = file("ca.key")
  validity_period_hours = 8760

  allowed_uses = [
    "cert_signing",
    "server_auth",
  ]

  subject {
    common_name = "ca"
  }
}

# TF-UPGRADE-TODO: the tls provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "tls_locally_signed_cert" "client" {
  cert_request_pem      = file("client.csr")
  ca_private_key_pem    = file("ca.key")
  ca_cert_pem           = tls_self_signed_cert.ca.cert_pem
  validity_period_hours = 8760
  # TF-UPGRADE-TODO: the tls provider never put the use "key_signing" in a certificate, and now refuses it.
  # Take it out of the list. The certificate stays as it is.
  allowed_uses = var.uses
}
