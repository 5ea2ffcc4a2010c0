resource "null_resource" "audited" {
  provider = "null.audit"
}

resource "null_resource" "default" {}
