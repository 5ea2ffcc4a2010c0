resource "tls_private_key" "deploy" {
  algorithm = "ECDSA"
}
