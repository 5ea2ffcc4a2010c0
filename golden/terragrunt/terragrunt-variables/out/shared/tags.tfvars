tags = {
  team = "ops"
}
