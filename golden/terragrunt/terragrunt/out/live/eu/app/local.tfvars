tags = {
  tier   = "web"
  region = "eu"
  team   = "ops"
}
