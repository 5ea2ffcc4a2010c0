variable "names" {
  type = "list"
}

output "joined" {
  value = "${join("+", var.names)}"
}
