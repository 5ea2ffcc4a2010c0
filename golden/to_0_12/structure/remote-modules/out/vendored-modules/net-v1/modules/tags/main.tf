output "owner" {
  value = "network"
}
