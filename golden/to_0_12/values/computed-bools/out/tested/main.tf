variable "enabled" {
  type    = bool
  default = false
}

output "summary" {
  value = var.enabled ? "on" : "off"
}
