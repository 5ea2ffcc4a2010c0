# A provider's numbers and bools were strings too.

resource "random_string" "token" {
  count   = 2
  length  = 6
  special = false
}

locals {
  lengths = ["${random_string.token.*.length}"]
}

output "encoded" {
  value = "${jsonencode(map("lengths", local.lengths))} ${jsonencode(random_string.token.0.special)}"
}

output "searched" {
  value = "${contains(local.lengths, "6")} ${index(random_string.token.*.length, 6)}"
}

output "compared" {
  value = "${element(concat(local.lengths, list("")), 0) == "6" ? "six" : "other"}"
}

output "digits" {
  value = "${length(random_string.token.0.length)}"
}

output "only_text" {
  value = "${join(",", local.lengths)}"
}
