# The state has only a hash of the request's key, and the data source that read the key has its text.
# proof: none, check-states takes it to 1.x with its state
data "local_file" "key" {
  filename = "web.pem"
}

resource "tls_cert_request" "web" {
  key_algorithm   = "ECDSA"
  private_key_pem = "${data.local_file.key.content}"

  subject {
    common_name = "shop.test"
  }
}
