locals {
  native = var.region # not JSON
}
