variable "name" {
  type    = string
  default = "web"
}

variable "literal" {
  type    = string
  default = <<EOF
$$${kept} %%{ and $$
EOF
}

locals {
  same_indent = <<-EOF
    first
      ${var.name}
    EOF

  line_of_spaces = <<-EOF
    first
  
    last
    EOF

  indented_marker = "text\n  "

  empty = ""

  digit_marker = <<EOT
text
EOT

  marker_in_text = <<EOT1
EOF 
EOT
EOT1

  tabs = <<-EOF
		deep
	shallow
	EOF

  ends_in_marker = chomp(<<JSON
{
  "name": "${var.name}"
}
JSON
  )

  starts_with_value = <<-EOF
  ${var.name}
    next
  EOF

  multiline_call = <<-EOF
    ${join(",",
["a", "b"])}
    back\slash "quoted" $HOME $${HOME}
    EOF
}

output "texts" {
  value = [
    var.literal,
    local.same_indent,
    local.line_of_spaces,
    local.indented_marker,
    local.empty,
    local.digit_marker,
    local.marker_in_text,
    local.tabs,
    local.ends_in_marker,
    local.starts_with_value,
    local.multiline_call,
  ]
}
