variable "count" {}

output "total" {
  value = "${var.count}"
}
