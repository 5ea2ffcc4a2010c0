resource "tls_private_key" "main" {
  algorithm = "RSA"
}

resource "random_pet" "name" {}
