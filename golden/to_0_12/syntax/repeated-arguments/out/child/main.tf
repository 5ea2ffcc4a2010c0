variable "name" {
  type = string
}

variable "items" {
  type = list(string)
}

output "all" {
  value = "${var.name} ${join(",", var.items)}"
}
