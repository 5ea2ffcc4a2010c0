# The bytes reach a digest through locals and conditionals.

variable "certificate" {
  type    = string
  default = "site.pfx"
}

locals {
  text = file("main.tf")
}

output "encoded" {
  value = var.certificate == "" ? filebase64("site.pfx") : filebase64(var.certificate)
}

output "digest" {
  value = var.certificate == "none" ? sha256("none") : var.certificate == "" ? filesha256("site.pfx") : filesha256(var.certificate)
}

output "still_read_as_text" {
  value = filemd5("main.tf") == md5(trimspace(local.text))
}
