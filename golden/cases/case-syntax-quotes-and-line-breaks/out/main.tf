# Names may be quoted, labels bare, and a line may break before { or after =. Tabs; no final newline.

variable "team" {
  type    = string
  default = "payments"
}

locals {
  queue = "${var.team}-jobs"
}

resource "null_resource" "queue" {
  count = 1

  triggers = {
    "name" = local.queue
  }
}

output "queue" { value = null_resource.queue[0].triggers.name }
