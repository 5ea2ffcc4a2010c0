output "name" {
  value = "name"
}
