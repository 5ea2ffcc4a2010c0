resource "null_resource" "1a" {
  count = 2
}

resource "null_resource" "a1" {}
