variable "subject" {
  type = any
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
  key_algorithm = "ECDSA"

  subject {
    common_name         = lookup(var.subject, "common_name", null)
    country             = lookup(var.subject, "country", null)
    locality            = lookup(var.subject, "locality", null)
    organization        = lookup(var.subject, "organization", null)
    organizational_unit = lookup(var.subject, "organizational_unit", null)
    postal_code         = lookup(var.subject, "postal_code", null)
    province            = lookup(var.subject, "province", null)
    serial_number       = lookup(var.subject, "serial_number", null)
    street_address      = lookup(var.subject, "street_address", null)
  } # who asks

  private_key_pem = tls_private_key.key.private_key_pem
}

resource "tls_cert_request" "from_local" {
  key_algorithm   = "ECDSA"
  private_key_pem = tls_private_key.key.private_key_pem

  subject {
    common_name = local.subject.common_name
  }
}

resource "tls_cert_request" "computed" {
  key_algorithm   = "ECDSA"
  private_key_pem = tls_private_key.key.private_key_pem

  dynamic "subject" {
    for_each = [merge(var.subject, local.subject)]
    content {
      common_name         = subject.value.common_name
      country             = lookup(subject.value, "country", null)
      locality            = lookup(subject.value, "locality", null)
      organization        = lookup(subject.value, "organization", null)
      organizational_unit = lookup(subject.value, "organizational_unit", null)
      postal_code         = lookup(subject.value, "postal_code", null)
      province            = lookup(subject.value, "province", null)
      serial_number       = lookup(subject.value, "serial_number", null)
      street_address      = lookup(subject.value, "street_address", null)
    }
  }
}
