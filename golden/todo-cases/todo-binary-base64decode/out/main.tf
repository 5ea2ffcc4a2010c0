# proof: none, no rewrite keeps it
# 0.11's base64decode() gives any bytes, which a digest then takes.
variable "key" {
  type    = string
  default = "3q2+7w+A/w=="
}

output "fingerprint" {
  # TF-UPGRADE-TODO: this looks like binary data, and 0.12's strings hold only UTF-8.
  # Pass it on in base64, for instance with filebase64().
  value = sha256(base64decode(var.key))
}
