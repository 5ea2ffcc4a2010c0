typed   = "true"
digit   = "true"
relayed = "true"
options = { spot = "true" }
groups  = [{ scaling = "true" }]
