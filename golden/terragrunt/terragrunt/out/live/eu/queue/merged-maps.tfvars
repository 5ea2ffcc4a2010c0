tags = {
  region = "eu"
  team   = "ops"
  tier   = "none"
}
