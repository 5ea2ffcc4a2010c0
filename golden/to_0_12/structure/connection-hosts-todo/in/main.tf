# proof: none, no provider supplied a host

resource "null_resource" "setup" {
  provisioner "remote-exec" {
    inline = ["uptime"]
  }
}
