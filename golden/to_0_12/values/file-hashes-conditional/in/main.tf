# The bytes reach a digest through locals and conditionals.

variable "certificate" {
  default = "site.pfx"
}

locals {
  bundled     = "${file("site.pfx")}"
  certificate = "${var.certificate == "" ? local.bundled : file(var.certificate)}"
  text        = "${file("main.tf")}"
}

output "encoded" {
  value = "${base64encode(local.certificate)}"
}

output "digest" {
  value = "${sha256(var.certificate == "none" ? "none" : local.certificate)}"
}

output "still_read_as_text" {
  value = "${md5(local.text) == md5(trimspace(local.text))}"
}
