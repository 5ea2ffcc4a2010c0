output "half" {
  value = "${7 / 2}"
}
