variable "definition" {
  type = "map"
}

output "json" {
  value = "${jsonencode(var.definition)}"
}
