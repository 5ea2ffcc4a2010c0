variable "groups" {
  type = "map"
}

variable "even" {
  type = "list"
}

variable "uneven" {
  type = "list"
}

variable "ignored" {
  type = "list"
}

variable "never_set" {
  # Empty unless a caller says otherwise.
  default = {}
}

output "summary" {
  value = [
    "${join(",", var.groups["admins"])}",
    "${lookup(var.even[1], "port")}",
    "${lookup(var.uneven[0], "port", "none")}",
    "${lookup(var.never_set, "key", "none")}",
  ]
}
