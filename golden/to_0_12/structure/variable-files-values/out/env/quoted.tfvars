size  = "2"
items = []
text  = "é\\n A"
