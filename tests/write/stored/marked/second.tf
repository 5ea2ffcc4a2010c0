output "third" {
  value = "${var.size / 3}"
}
