# size = 3
