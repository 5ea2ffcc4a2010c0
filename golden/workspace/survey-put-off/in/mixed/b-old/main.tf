locals {
  tags {
    team = "ops"
  }
}
