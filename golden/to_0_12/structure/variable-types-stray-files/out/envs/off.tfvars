enabled = 0
length  = ""
copies  = "2"
