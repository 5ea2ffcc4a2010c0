# proof: none, 0.12 cuts characters and 0.11 cut bytes

variable "city" {
  type    = string
  default = "Zürich"
}

output "short" {
  # TF-UPGRADE-TODO: 0.11 counted bytes here and 0.12 counts characters, and this text is not all ASCII.
  # Check the offset and the length.
  value = substr(upper(var.city), 0, 4)
}

output "digest" {
  value = substr(md5(var.city), 0, 4)
}
