variable "create" {
  type = bool
}

resource "null_resource" "worker" {
  count = var.create ? 1 : 0
}

output "total" {
  value = length(null_resource.worker[*].id)
}
