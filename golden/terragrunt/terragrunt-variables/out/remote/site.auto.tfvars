tags = {
  tier = "web"
  team = "ops"
}
