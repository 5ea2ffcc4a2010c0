# Nothing in the tree calls it, but it needs an argument and has nothing that a root has.
variable "algorithm" {}

resource "tls_private_key" "own" {
  algorithm = "${var.algorithm}"
}

output "private" {
  value = "${tls_private_key.own.private_key_pem}"
}
