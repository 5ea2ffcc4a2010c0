printed = "1"
tested  = true

tags = {
  name = "local"
}
