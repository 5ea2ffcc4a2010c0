# proof: none, no rewrite keeps it
# 0.11 never notices that random_id has no "result", since both counts are 0.
variable "enabled" {
  type    = bool
  default = false
}

resource "random_id" "suffix" {
  count       = var.enabled ? 1 : 0
  byte_length = 2
}

resource "null_resource" "bucket" {
  count = var.enabled ? 1 : 0

  triggers = {
    # TF-UPGRADE-TODO: the schema of "random_id" has no "result", and 0.12 checks that even while the count is 0.
    # Correct or remove it, unless your release of the provider has it.
    name = "logs-${random_id.suffix[0].result}"
  }
}
