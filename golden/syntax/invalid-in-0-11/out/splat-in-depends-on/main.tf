resource "null_resource" "a" {
  count = 2
}

resource "null_resource" "b" {
  depends_on = [null_resource.a]
}
