prompt = "x$${y}"
