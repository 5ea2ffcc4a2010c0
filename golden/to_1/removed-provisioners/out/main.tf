# proof: none, 1.x has nothing in its place

resource "null_resource" "node" {
  connection {
    host = "node.example.com"
  }

  # TF-UPGRADE-TODO: 1.x has no "salt-masterless" provisioner.
  # Run the tool from a remote-exec provisioner or from user data.
  provisioner "salt-masterless" {
    local_state_tree = "salt"
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}
