# 0.11 reads "true" in a nested block as "1", unless a dotted path names it.

resource "tls_private_key" "key" {
  algorithm = "ECDSA"
}

resource "tls_cert_request" "request" {
  key_algorithm   = "ECDSA"
  private_key_pem = tls_private_key.key.private_key_pem

  subject {
    common_name = "true"
  }
}

output "looked_up" {
  value = replace(replace(tls_cert_request.request.subject[0].common_name, "/^true$/", "1"), "/^false$/", "0")
}

output "dotted" {
  value = tls_cert_request.request.subject[0].common_name
}
