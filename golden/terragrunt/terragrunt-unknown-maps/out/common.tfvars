name = "base"

tags = {
  team = "ops"
}

sizes = {
  web = 1
}
