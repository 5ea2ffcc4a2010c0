# jsonencode writes a number from a variable as a quoted string.

variable "port" {
  type    = string
  default = "8443"
}

variable "limits" {
  type = map(string)
  default = {
    cpu = 2
  }
}

resource "null_resource" "service" {
  triggers = {
    listen = jsonencode({ port = var.port })
    limits = jsonencode(var.limits)
  }
}
