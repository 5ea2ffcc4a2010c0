variable "public" {}
variable "locked" {}

output "acl" {
  value = "${var.public && !var.locked ? "public" : "private"}"
}
