typed   = true
digit   = true
relayed = false
options = { spot = true }
groups  = [{ scaling = true }]
