variable "given" {}

output "name" {
  value = lower(var.given)
}
