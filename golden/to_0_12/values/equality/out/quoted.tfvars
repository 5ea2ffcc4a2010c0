replicas = "1"
leader   = 0
ports    = ["80", "443"]
