# proof: until-0.12, a new trigger would replace the resource

variable "cluster" {
  type    = string
  default = "main"
}

resource "null_resource" "node" {
  # TF-UPGRADE-TODO: in 1.x a destroy-time provisioner and its connection can refer only to self.
  # Use self.triggers. A new trigger replaces the resource, which runs this provisioner.
  provisioner "local-exec" {
    when    = destroy
    command = "echo leave ${var.cluster}"
  }
}

resource "random_pet" "host" {
  count = 0

  # TF-UPGRADE-TODO: in 1.x a destroy-time provisioner and its connection can refer only to self.
  # Use an attribute of self, or move the provisioner to a null_resource with triggers.
  connection {
    host = "${var.cluster}.example.com"
  }

  provisioner "remote-exec" {
    when   = destroy
    inline = ["leave"]
  }
}
