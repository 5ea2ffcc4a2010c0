variable "groups" {
  type = map(list(string))
}

variable "even" {
  type = list(map(string))
}

variable "uneven" {
  type = list(map(string))
}

variable "ignored" {
  type = any
}

variable "never_set" {
  type = any
  # Empty unless a caller says otherwise.
  default = {}
}

output "summary" {
  value = [
    join(",", var.groups["admins"]),
    var.even[1]["port"],
    lookup(var.uneven[0], "port", "none"),
    lookup(var.never_set, "key", "none"),
  ]
}
