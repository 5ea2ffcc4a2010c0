variable "values" {
  type = "map"
}

output "items" {
  value = ["${var.values["item"]}", "last"]
}
