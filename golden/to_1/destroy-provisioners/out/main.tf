variable "name" {
  type    = string
  default = "web"
}

locals {
  registry = "nodes.txt"
}

resource "null_resource" "node" {
  triggers = {
    node = var.name
  }

  provisioner "local-exec" {
    command = "echo add ${var.name}"
  }

  provisioner "local-exec" {
    when    = destroy
    command = "echo remove ${self.triggers.node} from nodes.txt in ${terraform.workspace}"
  }
}

resource "null_resource" "remote" {
  count = 0

  provisioner "file" {
    content     = "hello"
    destination = "/tmp/hello"

    # Only creation connects.
    connection {
      host = "${var.name}.example.com"
    }
  }

  provisioner "remote-exec" {
    inline = ["cat /tmp/hello"]

    connection {
      host = "${var.name}.example.com"
    }
  }

  provisioner "local-exec" {
    when    = destroy
    command = "echo gone ${count.index}"
  }
}
