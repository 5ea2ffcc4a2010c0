output "half" {
  value = floor(7 / 2)
}
