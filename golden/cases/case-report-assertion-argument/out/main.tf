# An unknown argument in a resource with count 0 is never checked: the 0.11 way to assert.

variable "colour" {
  type    = string
  default = "teal"
}

resource "null_resource" "check_colour" {
  count = contains(["teal", "plum"], var.colour) ? 0 : tonumber("colour must be teal or plum")
}

output "colour" {
  value = var.colour
}
