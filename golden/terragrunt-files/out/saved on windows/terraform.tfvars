name = "café"
