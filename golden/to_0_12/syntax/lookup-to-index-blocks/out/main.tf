# 0.12 reads the argument of a nested block only after a dot.

variable "field" {
  type    = string
  default = "common_name"
}

resource "tls_private_key" "key" {
  algorithm = "ECDSA"
}

resource "tls_cert_request" "request" {
  key_algorithm   = "ECDSA"
  private_key_pem = tls_private_key.key.private_key_pem

  subject {
    common_name = "example.com"
  }
}

output "literal_key" {
  value = tls_cert_request.request.subject[0].common_name
}

output "computed_key" {
  value = tls_cert_request.request.subject[0][var.field]
}

output "dotted" {
  value = tls_cert_request.request.subject[0].common_name
}
