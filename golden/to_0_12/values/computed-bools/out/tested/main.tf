variable "enabled" { default = false }

output "summary" {
  value = var.enabled ? "on" : "off"
}
