variable "zones" {}

output "all" {
  value = ["${var.zones}"]
}
