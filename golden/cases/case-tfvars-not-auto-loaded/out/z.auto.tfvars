tags = {
  z = "1"
  a = "1"
}
