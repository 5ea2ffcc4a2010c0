# Where no function may be called, a heredoc that ends mid-line still keeps its lines.

terraform {
  required_version = ">= 0.12.20"
}

variable "script" {
  description = <<EOF
  Runs at boot.
  ### example ###
EOF

  type    = string
  default = <<EOF
  #!/bin/sh
  echo $$
  ${""~}
EOF
}

variable "policy" {
  type = string
}

output "both" {
  value = "[${var.script}][${var.policy}]"
}
