variable "verbose" {}
variable "colour" {}
variable "enabled" {}

variable "modes" {
  type = "list"
}

output "command" {
  value = "${var.enabled ? format("agent -v=%s -m=%s", var.verbose, join(",", var.modes)) : ""}"
}

output "colour" {
  value = "${var.colour}"
}
