variable "label" {}

output "label" {
  value = "${var.label}"
}
