variable "size" {
  type = number
}

output "size" {
  value = format("%g", max(var.size, 1))
}
