locals {
  name = "${upper("web")"
}
