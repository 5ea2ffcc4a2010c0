# proof: none, no provider supplied a host

terraform {
  required_version = ">= 0.12.20"

  required_providers {
    null = "~> 2.1"
  }
}

resource "null_resource" "setup" {
  provisioner "remote-exec" {
    inline = ["uptime"]

    connection {
      # TF-UPGRADE-TODO: 0.12 needs a host for this connection, and no longer takes one from the provider.
      # Set it to the address of the machine.
      host = ""
    }
  }
}
