tags = {
  never = "loaded"
}
