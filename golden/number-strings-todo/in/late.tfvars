month = "11"
