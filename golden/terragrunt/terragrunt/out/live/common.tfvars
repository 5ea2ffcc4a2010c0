owner  = "ops"
debug  = true
prompt = "$$${HOME}"

tags = {
  team = "ops"
  tier = "none"
}
