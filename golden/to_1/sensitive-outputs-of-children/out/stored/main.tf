# It is called, and its backend shows that it is also applied by itself.
terraform {
  backend "local" {}
}

resource "tls_private_key" "this" {
  algorithm = "ECDSA"
}

output "private" {
  value     = tls_private_key.this.private_key_pem
  sensitive = true
}
