variable "count_" {
  type    = number
  default = 1
}

variable "depends_on_" {
  type    = list(string)
  default = []
}

resource "null_resource" "runner" {
  count = var.count_

  triggers = {
    label = "runner ${count.index + 1} of ${var.count_}"
    after = join(",", var.depends_on_)
  }
}

output "size" {
  value = var.count_
}
