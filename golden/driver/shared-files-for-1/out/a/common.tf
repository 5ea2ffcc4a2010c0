# proof: later validate

terraform {
  required_version = ">= 0.12"
}

output "key" {
  value     = tls_private_key.main.private_key_pem
  sensitive = true
}
