variable "names" {
  default = []
}

# One caller has applied this, so the argument belongs to the provider in use.
resource "random_pet" "name" {
  count    = "${length(var.names)}"
  language = "en"
}
