resource "tls_private_key" "main" {
  algorithm = "RSA"
}
