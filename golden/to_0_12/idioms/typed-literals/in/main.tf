resource "random_string" "name" {
  count   = "2"
  length  = "12"
  special = "false"
  upper   = "1"

  # The provider takes these as strings.
  override_special = "12"

  keepers {
    enabled = "true"
  }
}

resource "random_integer" "port" {
  min = "-5"
  max = "2048"
}

output "text" {
  value = "true"
}
