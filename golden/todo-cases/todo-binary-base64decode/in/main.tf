# proof: none, no rewrite keeps it
# 0.11's base64decode() gives any bytes, which a digest then takes.
variable "key" {
  default = "3q2+7w+A/w=="
}

output "fingerprint" {
  value = "${sha256(base64decode(var.key))}"
}
