variable "name" {}

variable "items" {
  type = "list"
}

output "all" {
  value = "${var.name} ${join(",", var.items)}"
}
