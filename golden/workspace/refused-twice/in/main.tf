# proof: none, its child is refused
# A second run must refuse the child again, though its caller is on 1.x by then.

module "named" {
  source = "./named"
}

resource "null_resource" "old" {
  triggers {
    role = "web"
  }
}
