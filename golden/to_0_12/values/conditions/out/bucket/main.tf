variable "public" {
  type = string
}
variable "locked" {
  type = string
}

output "acl" {
  value = var.public && ! lower(var.locked) ? "public" : "private"
}
