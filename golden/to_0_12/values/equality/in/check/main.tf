variable "left" {}
variable "right" {}

output "same" {
  value = "${var.left == var.right ? "same" : "different"}"
}
