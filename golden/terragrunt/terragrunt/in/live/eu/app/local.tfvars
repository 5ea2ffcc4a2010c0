tags = {
  tier = "web"
}
