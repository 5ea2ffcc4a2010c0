# A provider's numbers and bools were strings too.

resource "random_string" "token" {
  count   = 2
  length  = 6
  special = false
}

locals {
  lengths = random_string.token[*].length
}

output "encoded" {
  # In Terraform 0.11, map() turned an empty list into {}.
  value = "${jsonencode({ lengths = [{}, [for item in local.lengths : tostring(item)]][signum(length([for item in local.lengths : tostring(item)]))] })} ${jsonencode(tostring(random_string.token[0].special))}"
}

output "searched" {
  value = "${contains([for item in local.lengths : tostring(item)], "6")} ${index([for item in random_string.token[*].length : tostring(item)], "6")}"
}

output "compared" {
  value = tostring(element(concat(local.lengths, [""]), 0)) == "6" ? "six" : "other"
}

output "digits" {
  value = length(tostring(random_string.token[0].length))
}

output "only_text" {
  value = join(",", local.lengths)
}
