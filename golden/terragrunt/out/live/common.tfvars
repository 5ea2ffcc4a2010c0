owner  = "ops"
debug  = "1"
prompt = "$$${HOME}"

tags = {
  team = "ops"
  tier = "none"
}
