# contains and index compare text in 0.11, so numbers and their strings match.
# run: -var port=80

variable "port" {
  type    = string
  default = "443"
}

variable "open_ports" {
  type    = list(string)
  default = [80, 443]
}

output "allowed" {
  value = contains(var.open_ports, var.port)
}

output "position" {
  value = index(var.open_ports, var.port)
}

output "even_count" {
  value = contains(["2", "4"], tostring(length(var.open_ports)))
}
