# Comments keep their order when the brackets around them go.

variable "zones" {
  default = ["a"]
}

locals {
  annotated = [ # first
    "${var.zones}", # second

    # third
  ] # fourth

  alternatives = [
    # "old",
    "${var.zones}",
    # "older",
  ]

  empty = [
    # Nothing yet.
  ]

  with_heredoc = [<<EOF
text
EOF
  , "${var.zones}"]
}

resource "null_resource" "node" {
  triggers = [ # the list
    { a = "b" }, # the map
  ] # the end
}

output "all" {
  value = "${concat(local.annotated, local.alternatives, local.empty, local.with_heredoc)}"
}
