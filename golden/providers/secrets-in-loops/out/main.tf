# proof: none, the newest providers are proven by the journeys
provider "google" {}

resource "google_sql_ssl_cert" "client" {
  count       = 2
  common_name = "client"
  instance    = "orders"
}

output "ids" {
  value = [for item in google_sql_ssl_cert.client : "${item.instance}/${item.sha1_fingerprint}"]
}

output "keys" {
  value     = [for certificate in google_sql_ssl_cert.client : certificate.private_key]
  sensitive = true
}
