# proof: later
# What terraform 0.12upgrade leaves behind is reported, and not changed.

variable "private" {
  type    = string
  default = "false"
}

variable "size" {
  type    = number
  default = 1
}

variable "zones" {
  type    = list(string)
  default = ["a", "b"]
}

variable "anything" {
  default = null
}

output "negation" {
  value = false == var.private
}

output "never_equal" {
  value = var.size == "1"
}

output "nested" {
  value = [var.zones]
}

output "meant" {
  value = [var.zones, var.zones]
}

output "same_types" {
  value = var.size == 1 && var.private != "true"
}

output "untyped" {
  value = var.anything == "1"
}

output "null_check" {
  value = var.size != null
}

# This is how a flag is read as text, whatever its default.
variable "zone" {
  default = "0"
}

output "zone" {
  value = var.zone == true ? "1" : (var.zone == false ? "0" : var.zone)
}
