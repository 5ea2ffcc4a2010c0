# proof: later
# The call is the only sign that this is 0.12, and it is rewritten. The bool must stay a bool.

variable "debug" {
  default = true
}

output "flags" {
  value = list("--debug=${var.debug}")
}
