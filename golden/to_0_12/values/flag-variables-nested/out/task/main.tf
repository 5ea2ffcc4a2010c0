variable "definition" {
  type = any
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  definition_text = { for key, value in var.definition : key => try(value == true ? "1" : (value == false ? "0" : value), [for item in concat(value) : item == true ? "1" : (item == false ? "0" : item)], [for item in concat(value) : { for key2, value2 in zipmap(keys(item), values(item)) : key2 => value2 == true ? "1" : (value2 == false ? "0" : value2) }], { for key2, value2 in zipmap(keys(value), values(value)) : key2 => value2 == true ? "1" : (value2 == false ? "0" : value2) }, value) }
}

output "json" {
  # The replace() quotes numbers and bools, as jsonencode() did in Terraform 0.11.
  value = replace(jsonencode(local.definition_text), "/\"((?:[^\"\\\\]|\\\\.)*)\"|([-.0-9]+|true|false)/", "\"$1$2\"")
}
