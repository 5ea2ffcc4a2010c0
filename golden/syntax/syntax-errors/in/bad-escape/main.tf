locals {
  path = "C:\Program Files"
}
