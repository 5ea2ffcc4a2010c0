# tfupgrade: this file is upgraded, and the rest of its module is not yet.
variable "size" {}

output "half" {
  value = floor(var.size / 2)
}
