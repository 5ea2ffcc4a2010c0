variable "values" {
  type = any
}

output "items" {
  value = flatten([var.values["item"], "last"])
}
