tags = {
  region = "eu"
}
