# map() stored a bool as a digit, even a computed one. A string argument spelt it as a word.
# run: -var size=0

variable "size" {
  type    = number
  default = 2
}

locals {
  big = var.size > 1
}

resource "null_resource" "node" {
  triggers = merge({ literal = "1", computed = var.size > 1 ? "1" : "0" }, { stored = local.big })
}

output "words" {
  value = "${upper(true)} ${lookup({ a = "b" }, "c", false)} ${replace(var.size > 1, "true", "yes")}"
}
