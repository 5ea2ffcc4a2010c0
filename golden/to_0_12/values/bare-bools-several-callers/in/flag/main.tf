variable "on" {
  default = false
}

resource "null_resource" "optional" {
  count = "${var.on ? 1 : 0}"
}

output "text" {
  value = "${var.on}/${var.on == true ? "word" : "-"}/${var.on == 1 ? "digit" : "-"}"
}

output "literals" {
  value = { on = true }
}
