# proof: later validate

terraform {
  required_version = ">= 0.12"
}

provider "tls" {
  version = "~> 2.2"
}

output "key" {
  value = tls_private_key.main.private_key_pem
}
