# proof: none, no rewrite keeps it
# 0.11 does not check the arguments while the list is empty; random_id has no "description".
variable "names" {
  default = []
}

resource "random_id" "token" {
  count       = "${length(var.names)}"
  byte_length = 4
  description = "${var.names[count.index]}"
}
