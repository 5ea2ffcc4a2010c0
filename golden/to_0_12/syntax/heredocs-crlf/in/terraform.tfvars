motd = <<EOF
one
two
EOF
