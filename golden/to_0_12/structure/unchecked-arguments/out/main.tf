# proof: none, 0.12 refuses the arguments that the TODOs mark

variable "enabled" {
  type    = bool
  default = true
}

resource "random_pet" "never" {
  count = 0
  # TF-UPGRADE-TODO: the schema of "random_pet" has no "colour", and 0.12 checks that even while the count is 0.
  # Correct or remove it, unless your release of the provider has it.
  colour = "teal"
}

resource "random_pet" "optional" {
  count = var.enabled ? 1 : 0

  # A slip of one letter.
  # TF-UPGRADE-TODO: the schema of "random_pet" has no "prefixx", and 0.12 checks that even while the count is 0.
  # Correct or remove it, unless your release of the provider has it.
  prefixx = "web"

  # Another release of the provider may have this one.
  language = "en"
}

# Always checked, so it must be right for the provider in use.
resource "random_pet" "always" {
  prefixx = "db"
}
