locals {
  motd = "Welcome"
}

output "text" {
  value = local.motd
}
