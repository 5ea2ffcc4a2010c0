# run: -var replicas=0

variable "replicas" {
  default = 2
}

variable "port" {
  default = 8080
}

locals {
  unit = "taken"
}

# The systemd unit.
data "template_file" "unit" {
  # Edited by the platform team.
  template = "${file("${path.module}/unit.tpl")}"

  vars {
    service = "api" # short name
    port    = "${var.port}"
    memory  = 6
  }
}

data "template_file" "host" {
  count    = "${var.replicas}"
  template = "$${name}-$${number + 1}.internal"

  vars {
    name   = "${local.unit}"
    number = "${count.index}"
  }
}

data "template_file" "motd" {
  template = <<-EOT
    Welcome to $${host}.
      $${unit}
    Home is $$$${HOME}.
    EOT

  vars {
    host = "${join(",", data.template_file.host.*.rendered)}"
    unit = "${data.template_file.unit.rendered}"
  }
}

data "template_file" "port" {
  template = "$${port}"

  vars {
    port = "${var.port}"
  }
}

resource "null_resource" "host" {
  count = "${var.replicas}"

  triggers = {
    host = "${data.template_file.host.*.rendered[count.index]}"
    unit = "${data.template_file.unit.rendered}"
  }
}

output "motd" {
  value = "${data.template_file.motd.rendered}"
}

output "port" {
  value = "${jsonencode(data.template_file.port.*.rendered)}"
}
