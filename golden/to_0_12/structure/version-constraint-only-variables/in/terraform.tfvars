prompt = "x${y}"
