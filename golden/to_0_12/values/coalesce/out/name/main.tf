variable "given" {
  type = string
}

output "name" {
  value = lower(var.given)
}
