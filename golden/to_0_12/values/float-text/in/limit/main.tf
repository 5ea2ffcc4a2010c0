variable "size" {}

output "size" {
  value = "${max(var.size, 1)}"
}
