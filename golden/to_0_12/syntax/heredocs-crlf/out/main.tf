# Each value has LF alone, as in 0.11, and what is interpolated keeps its own CRs.

variable "banner" {
  description = <<EOF
Shown at login,
on two lines.
EOF

  type    = string
  default = "Hello,\n\"you\"\n"
}

variable "motd" {
  type = string
}

locals {
  windows = file("${path.module}/setup.txt")

  script = replace(<<EOF
    #!/bin/sh

    echo ${var.banner}${var.motd}
EOF
  , "\r\n", "\n")

  bundle = replace(<<EOF
start ${null_resource.node.id == "" ? 0 : 1}
${replace(local.windows, "\r\n", "\r\r\n")}
EOF
  , "\r\n", "\n")

  line = "only ${var.motd}\n"

  unended = "one\ntwo"
}

resource "null_resource" "node" {
  /* A comment
     on two lines. */
  lifecycle {
    ignore_changes = [triggers]
  }
}

output "all" {
  value = [local.script, local.bundle, local.line, local.unended]
}
