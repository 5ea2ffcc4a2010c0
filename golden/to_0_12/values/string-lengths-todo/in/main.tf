# proof: none, 0.12 cuts characters and 0.11 cut bytes

variable "city" {
  default = "Zürich"
}

output "short" {
  value = "${substr(upper(var.city), 0, 4)}"
}

output "digest" {
  value = "${substr(md5(var.city), 0, 4)}"
}
