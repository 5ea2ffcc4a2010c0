# proof: until-0.12, a new trigger would replace the resource

variable "cluster" {
  default = "main"
}

resource "null_resource" "node" {
  provisioner "local-exec" {
    when    = "destroy"
    command = "echo leave ${var.cluster}"
  }
}

resource "random_pet" "host" {
  count = 0

  connection {
    host = "${var.cluster}.example.com"
  }

  provisioner "remote-exec" {
    when   = "destroy"
    inline = ["leave"]
  }
}
