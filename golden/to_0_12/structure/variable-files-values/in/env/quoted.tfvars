size = "2", items = [], text = "\u00e9\\n \x41"
