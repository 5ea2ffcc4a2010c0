name = "api"
# unfinished =
