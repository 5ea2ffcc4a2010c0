variable "items" {
  type = "list"
}

output "items" {
  value = ["${var.items}"]
}

output "first" {
  value = "${var.items[0]}"
}
