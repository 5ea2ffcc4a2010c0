variable "size" {}

output "half" {
  value = "${var.size / 2}"
}
