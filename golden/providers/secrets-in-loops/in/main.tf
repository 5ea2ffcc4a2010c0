# proof: none, the newest providers are proven by the journeys
provider "google" {
  version = "~> 2.18"
}

resource "google_sql_ssl_cert" "client" {
  count       = 2
  common_name = "client"
  instance    = "orders"
}

output "ids" {
  value = google_sql_ssl_cert.client[*].id
}

output "keys" {
  value = [for certificate in google_sql_ssl_cert.client : certificate.private_key]
}
