variable "count_" {}

output "total" {
  value = var.count_
}
