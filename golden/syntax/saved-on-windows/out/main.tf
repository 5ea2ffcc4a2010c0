# Line ends in CRLF, tabs, and no final line break.

locals {
  text = replace(<<EOF
one
two
EOF
  , "\r\n", "\n")
  size = floor(7 / 2) # whole
}

output "text" {
  value = "${local.text}${local.size}"
}
