# ceil of a whole-number division rounds nothing up: the remainder is already gone.
# run: -var rules=21

variable "rules" {
  type    = number
  default = 15
}

resource "null_resource" "rule_group" {
  count = floor(var.rules / 10)
}

output "groups" {
  value = length(null_resource.rule_group[*].id)
}
