variable "direct" { default = false }
variable "local" { default = false }
variable "attribute" { default = false }
variable "options" { type = "map" }

output "summary" {
  value = "${var.direct} ${var.local} ${var.attribute} ${jsonencode(var.options)}"
}
