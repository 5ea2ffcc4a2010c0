ports = [{ port = 80, weight = -1.5, protocol = "tcp" }]
