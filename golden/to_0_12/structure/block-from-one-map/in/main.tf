variable "subject" {
  default = {
    common_name  = "example.com"
    organization = "Example"
  }
}

locals {
  subject = {
    common_name = "example.org"
  }
}

resource "tls_private_key" "key" {
  algorithm = "ECDSA"
}

resource "tls_cert_request" "from_variable" {
  key_algorithm   = "ECDSA"
  subject         = ["${var.subject}"] # who asks
  private_key_pem = "${tls_private_key.key.private_key_pem}"
}

resource "tls_cert_request" "from_local" {
  key_algorithm   = "ECDSA"
  private_key_pem = "${tls_private_key.key.private_key_pem}"
  subject         = ["${local.subject}"]
}

resource "tls_cert_request" "computed" {
  key_algorithm   = "ECDSA"
  private_key_pem = "${tls_private_key.key.private_key_pem}"
  subject         = ["${merge(var.subject, local.subject)}"]
}
