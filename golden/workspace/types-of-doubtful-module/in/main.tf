# proof: none, it is a library
# Nothing shows the release. If 0.12 has run this code, its outputs may be a number and a list.

variable "port" {
  default = 80
}

variable "name" {
  default = "web"
}

variable "zones" {}

output "port" {
  value = "${var.port}"
}

output "address" {
  value = "${var.name}.example.com"
}

output "zones" {
  value = "${var.zones}"
}
