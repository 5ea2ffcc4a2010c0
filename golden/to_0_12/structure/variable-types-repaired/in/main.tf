# proof: repaired

variable "enabled" {
  type    = "boolean"
  default = true
}

variable "public" {
  type    = "bool"
  default = "false"
}

variable "name" {
  type    = "String"
  default = "web"
}

output "state" {
  value = "${var.enabled && !var.public ? var.name : ""}"
}
