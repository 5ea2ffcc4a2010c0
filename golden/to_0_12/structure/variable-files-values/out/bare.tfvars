size  = 2
items = [1, true, 1.5, 16]

text = <<EOF
  a $${b}
    $$${c} %%{d}
EOF
