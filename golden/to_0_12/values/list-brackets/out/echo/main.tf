variable "items" {
  type = list(string)
}

output "items" {
  value = var.items
}

output "first" {
  value = var.items[0]
}
