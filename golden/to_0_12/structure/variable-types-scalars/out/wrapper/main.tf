variable "rules" {
  type    = list(map(string))
  default = []
}

# Nothing shows its items, but the module that it is handed to takes only maps of strings.
variable "more_rules" {
  type    = list(map(string))
  default = []
}

module "child" {
  source = "../child"
  size   = 2
  height = 2
  rules  = concat(var.rules, var.more_rules)
}
