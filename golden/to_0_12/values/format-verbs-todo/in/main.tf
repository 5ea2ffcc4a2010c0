# proof: none, 0.12 has no such verbs

variable "pattern" {
  default = "node-%d"
}

output "hex" {
  value = "${format("%x", "abc")}"
}

output "character" {
  value = "${format("%c", 65)}"
}

output "list" {
  value = "${format("%v", list("a", "b"))}"
}

output "unfit_variable" {
  value = "${format(var.pattern, "7")}"
}

output "fitting_variable" {
  value = "${format(var.pattern, 7)}"
}
