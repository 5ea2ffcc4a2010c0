locals {
  tags = {
    team = "ops"
  }
}
