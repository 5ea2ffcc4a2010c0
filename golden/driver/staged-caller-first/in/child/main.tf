variable "debug" {}
variable "create" {}
variable "size" {}

variable "zones" {
  type = "list"
}

resource "null_resource" "node" {
  count = "${var.create}"
}

output "summary" {
  value = ["--debug=${var.debug}", "${var.size / 2}", "${var.size == "5" ? "five" : "other"}", "${var.zones}"]
}
