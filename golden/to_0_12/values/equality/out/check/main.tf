variable "left" {
  type = string
}
variable "right" {
  type = string
}

output "same" {
  value = var.left == var.right ? "same" : "different"
}
