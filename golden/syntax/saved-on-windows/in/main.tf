# Line ends in CRLF, tabs, and no final line break.

locals {
	text = <<EOF
one
two
EOF
	size = "${7 / 2}" # whole
}

output "text" {
  value = "${local.text}${local.size}"
}