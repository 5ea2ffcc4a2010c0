# Everything jsonencode sees in 0.11 is a string, and map() writes a bool as "1".
# run: -var port=9090

variable "port" {
  type    = string
  default = "8080"
}

locals {
  admin_port = var.port + 1
}

resource "null_resource" "task" {
  triggers = {
    port    = jsonencode(var.port)
    admin   = jsonencode(tostring(local.admin_port))
    options = jsonencode({ retries = "3", essential = "1", rule = "a<b&c" })
  }
}
