# proof: none, no rewrite keeps it
# 0.11 does not check the arguments while the list is empty; random_id has no "description".
variable "names" {
  type    = any
  default = []
}

resource "random_id" "token" {
  count       = length(var.names)
  byte_length = 4
  # TF-UPGRADE-TODO: the schema of "random_id" has no "description", and 0.12 checks that even while the count is 0.
  # Correct or remove it, unless your release of the provider has it.
  description = var.names[count.index]
}
