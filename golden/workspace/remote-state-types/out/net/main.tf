# proof: none, it has two roots, which make check-remote-states proves
variable "port" {
  type    = number
  default = 5432
}

variable "ports" {
  type    = list(string)
  default = [80, 443]
}

variable "public" {
  default = true
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  public_text = var.public == true ? "1" : (var.public == false ? "0" : var.public)
}

output "name" {
  value = "main"
}

output "port" {
  value = var.port
}

output "ports" {
  value = var.ports
}

output "public" {
  value = local.public_text
}

output "spares" {
  value = length(var.ports) - 1
}

output "is_default" {
  value = var.port == 5432
}

output "open" {
  value = [true, false]
}

output "limits" {
  value = {
    strict = var.port > 1024
    most   = var.port + 1
  }
}
