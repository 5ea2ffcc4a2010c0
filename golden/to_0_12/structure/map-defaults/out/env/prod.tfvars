zones = {
  eu = ["z"]
}
