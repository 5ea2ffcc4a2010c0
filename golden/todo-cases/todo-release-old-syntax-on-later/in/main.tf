# proof: none, the module is refused
# Old syntax that a later release has applied: the share is 1.5. Nothing shows which release it was.

variable "hosts" {
  default = 3
}

resource "null_resource" "app" {
  triggers = {
    share = "${var.hosts / 2}"
  }
}
