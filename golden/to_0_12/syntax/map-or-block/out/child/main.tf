variable "tags" {
  type = map(string)
}

output "team" {
  value = var.tags["team"]
}
