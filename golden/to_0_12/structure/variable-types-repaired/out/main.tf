# proof: repaired

variable "enabled" {
  type    = bool
  default = true
}

variable "public" {
  type    = bool
  default = false
}

variable "name" {
  type    = string
  default = "web"
}

output "state" {
  value = var.enabled && ! var.public ? var.name : ""
}
