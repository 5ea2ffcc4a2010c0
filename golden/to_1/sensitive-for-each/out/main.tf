# proof: later

resource "tls_private_key" "key" {
  for_each  = toset(["a"])
  algorithm = "ECDSA"
}

module "names" {
  source = "./names"
}

locals {
  names = split(",", module.names.text)
  keys  = { a = tls_private_key.key["a"].private_key_pem }
}

resource "null_resource" "each_name" {
  for_each = nonsensitive(toset(local.names))
}

resource "null_resource" "by_loop" {
  for_each = nonsensitive({ for name in local.names : name => upper(name) })
}

resource "tls_cert_request" "request" {
  key_algorithm   = "ECDSA"
  private_key_pem = local.keys.a

  dynamic "subject" {
    for_each = nonsensitive(slice(local.names, 0, 1))
    content {
      common_name = subject.value
    }
  }
}

# These only hold secrets.
resource "null_resource" "each_key" {
  for_each = tls_private_key.key
}

resource "null_resource" "each_text" {
  for_each = merge({ a = module.names.text }, { b = "none" })
}
