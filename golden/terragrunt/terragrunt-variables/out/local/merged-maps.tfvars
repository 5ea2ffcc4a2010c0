tags = {
  team = "ops"
  name = "local"
}
