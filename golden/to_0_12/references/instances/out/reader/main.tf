variable "ids" {
  type = list(string)
}

output "first" {
  value = var.ids[0]
}
