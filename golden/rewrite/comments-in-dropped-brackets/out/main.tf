# Comments keep their order when the brackets around them go.

variable "zones" {
  type    = list(string)
  default = ["a"]
}

locals {
  # first
  # second
  # third
  annotated = var.zones # fourth

  # "old",
  # "older",
  alternatives = var.zones

  empty = [
    # Nothing yet.
  ]

  with_heredoc = concat(
    [<<EOF
text
EOF
    ],
    var.zones
  )
}

resource "null_resource" "node" {
  # the list
  # the map
  triggers = { a = "b" } # the end
}

output "all" {
  value = concat(local.annotated, local.alternatives, local.empty, local.with_heredoc)
}
