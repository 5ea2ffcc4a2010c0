size  = 2.0
items = [1, true, 1.50, 0x10]

text = <<-EOF
    a ${b}
      $${c} %{d}
  EOF
