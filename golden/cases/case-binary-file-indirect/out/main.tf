# 0.11's file() reads any bytes, also when a conditional stands between it and base64encode().
variable "certificate" {
  type    = string
  default = "site.pfx"
}

output "certificate" {
  value = var.certificate == "" ? "" : filebase64(var.certificate)
}
