variable "ids" {
  type = "list"
}

output "first" {
  value = "${var.ids[0]}"
}
