# map() stored a bool as a digit, even a computed one. A string argument spelt it as a word.
# run: -var size=0

variable "size" {
  default = 2
}

locals {
  big = "${var.size > 1}"
}

resource "null_resource" "node" {
  triggers = "${merge(map("literal", true, "computed", var.size > 1), map("stored", local.big))}"
}

output "words" {
  value = "${upper(true)} ${lookup(map("a", "b"), "c", false)} ${replace(var.size > 1, "true", "yes")}"
}
