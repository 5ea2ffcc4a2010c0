# proof: none, no rewrite keeps it
# 0.11 never notices that random_id has no "result", since both counts are 0.
variable "enabled" {
  default = false
}

resource "random_id" "suffix" {
  count       = "${var.enabled ? 1 : 0}"
  byte_length = 2
}

resource "null_resource" "bucket" {
  count = "${var.enabled ? 1 : 0}"

  triggers {
    name = "logs-${random_id.suffix.result}"
  }
}
