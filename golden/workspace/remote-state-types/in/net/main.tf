# proof: none, it has two roots, which make check-remote-states proves
variable "port" {
  default = 5432
}

variable "ports" {
  default = [80, 443]
}

variable "public" {
  default = true
}

output "name" {
  value = "main"
}

output "port" {
  value = "${var.port}"
}

output "ports" {
  value = "${var.ports}"
}

output "public" {
  value = "${var.public}"
}

output "spares" {
  value = "${length(var.ports) - 1}"
}

output "is_default" {
  value = "${var.port == 5432}"
}

output "open" {
  value = [true, false]
}

output "limits" {
  value = {
    strict = "${var.port > 1024}"
    most   = "${var.port + 1}"
  }
}
