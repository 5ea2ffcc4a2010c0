locals {
  port = 8080
}

output "url" {
  value = "b"
}
