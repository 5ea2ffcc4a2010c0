name = "api"
unfinished =
