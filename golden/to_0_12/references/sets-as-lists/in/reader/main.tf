variable "names" {
  type = "list"
}

output "first" {
  value = "${var.names[0]}"
}
