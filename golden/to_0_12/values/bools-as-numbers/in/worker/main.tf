variable "create" {}

resource "null_resource" "worker" {
  count = "${var.create}"
}

output "total" {
  value = "${length(null_resource.worker.*.id)}"
}
