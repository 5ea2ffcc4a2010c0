# proof: none, no rewrite keeps it
# 0.11 does not check that a map's value is a string while the count is 0.
variable "hosts" {
  default = []
}

resource "null_resource" "configure" {
  count = "${length(var.hosts)}"

  triggers {
    hosts = "${var.hosts}"
  }
}
