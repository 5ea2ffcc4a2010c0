tags = {
  stage = "dev"
}
