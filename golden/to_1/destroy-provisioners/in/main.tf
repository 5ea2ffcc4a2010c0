variable "name" {
  default = "web"
}

locals {
  registry = "nodes.txt"
}

resource "null_resource" "node" {
  triggers = {
    node = "${var.name}"
  }

  provisioner "local-exec" {
    command = "echo add ${var.name}"
  }

  provisioner "local-exec" {
    when    = "destroy"
    command = "echo remove ${var.name} from ${local.registry} in ${terraform.workspace}"
  }
}

resource "null_resource" "remote" {
  count = 0

  # Only creation connects.
  connection {
    host = "${var.name}.example.com"
  }

  provisioner "file" {
    content     = "hello"
    destination = "/tmp/hello"
  }

  provisioner "remote-exec" {
    inline = ["cat /tmp/hello"]
  }

  provisioner "local-exec" {
    when    = "destroy"
    command = "echo gone ${count.index}"
  }
}
