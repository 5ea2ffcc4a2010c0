public     = "false"
quoted_flag = true
digit_flag = true
nodes      = 4
release    = "beta"
debug      = true
