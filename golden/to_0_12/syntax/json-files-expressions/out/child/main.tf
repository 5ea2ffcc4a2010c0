variable "count_" {
  type = string
}

output "total" {
  value = var.count_
}
