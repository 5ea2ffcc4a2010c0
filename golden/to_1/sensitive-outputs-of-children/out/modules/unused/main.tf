# Nothing calls it here, but it lies where called modules do.
resource "tls_private_key" "this" {
  algorithm = "ECDSA"
}

output "private" {
  value = tls_private_key.this.private_key_pem
}
