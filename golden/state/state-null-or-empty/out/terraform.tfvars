triggers = {}
