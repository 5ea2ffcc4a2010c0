# proof: none, 1.x has nothing in its place

resource "null_resource" "node" {
  connection {
    host = "node.example.com"
  }

  provisioner "salt-masterless" {
    local_state_tree = "salt"
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}
