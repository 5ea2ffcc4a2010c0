# Every resource of the small providers, with arguments that are unset, empty, or computed and empty.
# proof: none, check-states takes it to 1.x with its state
variable "blank" {
  type    = string
  default = ""
}

variable "none" {
  type    = list(string)
  default = []
}

variable "no_keys" {
  type    = map(string)
  default = {}
}

resource "tls_private_key" "ca" {
  algorithm = "ECDSA"
}

resource "tls_self_signed_cert" "empty" {
  private_key_pem       = var.blank == "" ? tls_private_key.ca.private_key_pem : var.blank
  validity_period_hours = 876000
  allowed_uses          = []
  dns_names             = []
  ip_addresses          = var.none
  is_ca_certificate     = true

  subject {
    common_name    = "Café"
    country        = ""
    organization   = lower(var.blank)
    street_address = []
  }
}

module "empty" {
  source = "./named"
  key    = tls_private_key.ca.private_key_pem
}

module "named" {
  source = "./named"
  key    = tls_private_key.ca.private_key_pem
  name   = "web"
}

resource "tls_locally_signed_cert" "web" {
  cert_request_pem      = module.named.request
  ca_private_key_pem    = tls_private_key.ca.private_key_pem
  ca_cert_pem           = tls_self_signed_cert.empty.cert_pem
  validity_period_hours = 876000
  allowed_uses          = ["server_auth"]
}

resource "random_id" "empty" {
  byte_length = 4
  prefix      = ""
  keepers     = {}
}

resource "random_integer" "empty" {
  min     = 0
  max     = 4
  seed    = ""
  keepers = var.no_keys
}

resource "random_password" "unset" {
  length = 8
}

resource "random_password" "empty" {
  length           = 8
  override_special = var.blank
}

resource "random_string" "empty" {
  length           = 8
  override_special = ""
  numeric          = false
}

resource "random_pet" "empty" {
  prefix    = ""
  separator = ""
}

resource "random_shuffle" "unset" {
  input = ["a", ""]
}

resource "random_shuffle" "empty" {
  input        = []
  seed         = ""
  result_count = 0
}

resource "random_uuid" "secret" {
  keepers = {
    blank    = ""
    password = random_password.unset.result
  }
}

resource "null_resource" "unset" {}

resource "null_resource" "empty" {
  triggers = {}
}

resource "local_file" "unset" {
  filename = "out/unset"
  content  = ""
}

resource "local_file" "empty" {
  filename = "out/empty"
  content  = var.blank
}

resource "local_file" "key" {
  filename = "out/key"
  content  = tls_private_key.ca.private_key_pem
}

resource "local_file" "secret" {
  filename          = "out/secret"
  sensitive_content = random_password.unset.result
}

resource "local_file" "encoded" {
  filename        = "out/encoded"
  content_base64  = "eA=="
  file_permission = "644"
}

resource "time_static" "empty" {
  triggers = {}
}

resource "time_offset" "zero" {
  offset_days  = 1
  offset_hours = 0
}

resource "time_rotating" "unset" {
  rotation_years = 100
}

resource "time_sleep" "unset" {
  create_duration = "1ms"
}

resource "archive_file" "zip" {
  type        = "zip"
  output_path = "out/a.zip"

  source {
    content  = "x"
    filename = "x"
  }
}

resource "cloudinit_config" "stored" {
  part {
    content      = "y"
    content_type = "text/x-shellscript"
    filename     = ""
  }

  part {
    content = "x"
  }
}

data "cloudinit_config" "read" {
  part {
    content      = "x"
    content_type = var.blank != "" ? var.blank : null
    filename     = ""
  }
}

output "user_data" {
  value = [data.cloudinit_config.read.rendered, cloudinit_config.stored.rendered]
}

output "certificate" {
  value = tls_locally_signed_cert.web.cert_pem
}
