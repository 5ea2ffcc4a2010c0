locals {
  name = "web
  size = "${1 + 1}"
}
