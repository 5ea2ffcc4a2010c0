zones = {
  a = "east"
}
