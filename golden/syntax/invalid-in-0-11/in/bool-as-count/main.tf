resource "null_resource" "a" {
  count = true
}
