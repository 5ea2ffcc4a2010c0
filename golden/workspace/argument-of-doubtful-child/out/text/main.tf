variable "debug" {
  default = false
}

output "option" {
  value = "--debug=${var.debug}"
}
