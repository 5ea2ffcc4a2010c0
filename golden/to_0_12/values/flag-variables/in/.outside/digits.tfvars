typed   = "1"
digit   = 1
relayed = 1
options = { spot = 1 }
groups  = [{ scaling = 1 }]
