variable "public" {
  type = string
}
variable "locked" {}

output "acl" {
  value = var.public && ! lower(var.locked) ? "public" : "private"
}
