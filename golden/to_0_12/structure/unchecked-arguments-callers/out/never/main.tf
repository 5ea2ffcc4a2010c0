# Every caller overrides the default.
variable "create" {
  type    = bool
  default = true
}

# TF-UPGRADE-TODO: this lacks the required "byte_length", and 0.12 checks that even while the count is 0.
# Set it, unless your release of the provider does without.
resource "random_id" "token" {
  count = var.create ? 1 : 0
  # TF-UPGRADE-TODO: the schema of "random_id" has no "colour", and 0.12 checks that even while the count is 0.
  # Correct or remove it, unless your release of the provider has it.
  colour = "teal"
  # TF-UPGRADE-TODO: only the provider sets "hex", and 0.12 checks that even while the count is 0.
  # Correct or remove it, unless your release of the provider has it.
  hex = "ff"
}

output "token" {
  # TF-UPGRADE-TODO: the schema of "random_id" has no "result", and 0.12 checks that even while the count is 0.
  # Correct or remove it, unless your release of the provider has it.
  value = join("", random_id.token[*].result)
}
