variable "key" {
  type = string
}

variable "name" {
  type    = string
  default = ""
}

resource "tls_cert_request" "this" {
  count           = 1
  private_key_pem = var.key
  dns_names       = compact([var.name])

  subject {
    common_name  = var.name
    organization = "Shop"
  }
}

resource "random_id" "this" {
  byte_length = 2
  prefix      = var.name
}

output "request" {
  value = try(tls_cert_request.this[0].cert_request_pem, "")
}
