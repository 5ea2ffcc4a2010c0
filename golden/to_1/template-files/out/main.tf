# run: -var replicas=0

variable "replicas" {
  type    = number
  default = 2
}

variable "port" {
  type    = string
  default = "8080"
}

locals {
  unit = "taken"
}

# The systemd unit.
locals {
  # Edited by the platform team.
  unit_rendered = templatefile("${path.module}/unit.tpl", {
    service = "api" # short name
    port    = var.port
    memory  = "6"
  })

  host = [for index in range(var.replicas) : "${local.unit}-${index + 1}.internal"]

  motd = <<-EOT
    Welcome to ${join(",", local.host)}.
      ${local.unit_rendered}
    Home is $${HOME}.
    EOT

  port = var.port
}

resource "null_resource" "host" {
  count = var.replicas

  triggers = {
    host = local.host[count.index]
    unit = local.unit_rendered
  }
}

output "motd" {
  value = local.motd
}

output "port" {
  value = jsonencode([local.port])
}
