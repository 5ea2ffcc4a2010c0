# Each value has LF alone, as in 0.11, and what is interpolated keeps its own CRs.

variable "banner" {
  description = <<EOF
Shown at login,
on two lines.
EOF

  default = <<EOF
Hello,
"you"
EOF
}

variable "motd" {}

locals {
  windows = "${file("${path.module}/setup.txt")}"

  script = <<-EOF
    #!/bin/sh

    echo ${var.banner}${var.motd}
    EOF

  bundle = <<EOF
start ${null_resource.node.id == "" ? 0 : 1}
${local.windows}
EOF

  line = <<EOF
only ${var.motd}
EOF

  unended = <<EOF
one
twoEOF
}

resource "null_resource" "node" {
  /* A comment
     on two lines. */
  lifecycle {
    ignore_changes = ["triggers"]
  }
}

output "all" {
  value = ["${local.script}", "${local.bundle}", "${local.line}", "${local.unended}"]
}
