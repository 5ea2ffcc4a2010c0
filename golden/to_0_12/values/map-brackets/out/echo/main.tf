variable "tags" {
  type = map(string)
}

output "tags" {
  value = var.tags
}

output "nested" {
  value = {
    inner = {
      name = "inner"
    }
  }
}
