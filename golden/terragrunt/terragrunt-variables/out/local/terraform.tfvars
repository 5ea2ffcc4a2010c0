printed = true
tested  = true

tags = {
  name = "local"
}
