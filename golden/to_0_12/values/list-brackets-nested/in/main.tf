# Brackets in brackets were flat, except directly in a list variable's value.

variable "matrix" {
  default = [["a"], ["b"]]
}

variable "by_key" {
  default = { a = [["x"], ["y"]] }
}

locals {
  rows         = ["${var.matrix[0]}", "${var.matrix[1]}"]
  one_level    = ["${var.matrix}", ["c"]]
  three_levels = [[["a"]], [["b"]]]
  in_a_map     = [{ items = [["a"], ["b"]] }]
  empty        = [[], "${list()}"]
  by_function  = "${list(var.matrix[0])}"
}

module "lists" {
  source = "./first"
  values = { item = ["a", "b"] }
}

module "strings" {
  source = "./first"
  values = { item = "a" }
}

output "variables" {
  value = "${jsonencode(var.matrix)} ${jsonencode(var.by_key)}"
}

output "flat" {
  value = "${jsonencode(local.rows)} ${jsonencode(local.three_levels)} ${jsonencode(local.in_a_map)}"
}

output "nested" {
  value = "${jsonencode(local.one_level)} ${jsonencode(local.by_function)} ${jsonencode(local.empty)}"
}

output "either_type" {
  value = ["${module.lists.items}", "${module.strings.items}"]
}
