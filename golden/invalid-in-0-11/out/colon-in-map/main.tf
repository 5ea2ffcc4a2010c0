locals {
  tags = { "a": "b" }
}
