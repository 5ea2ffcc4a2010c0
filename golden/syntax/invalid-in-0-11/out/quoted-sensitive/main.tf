output "a" {
  value     = upper("a")
  sensitive = "true"
}
