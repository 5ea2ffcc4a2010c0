variable "size" {}

output "size" {
  value = format("%g", max(var.size, 1))
}
