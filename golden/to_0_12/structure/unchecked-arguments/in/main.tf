# proof: none, 0.12 refuses the arguments that the TODOs mark

variable "enabled" {
  default = true
}

resource "random_pet" "never" {
  count  = 0
  colour = "teal"
}

resource "random_pet" "optional" {
  count = "${var.enabled ? 1 : 0}"

  # A slip of one letter.
  prefixx = "web"

  # Another release of the provider may have this one.
  language = "en"
}

# Always checked, so it must be right for the provider in use.
resource "random_pet" "always" {
  prefixx = "db"
}
