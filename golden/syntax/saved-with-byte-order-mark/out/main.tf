# The file starts with a byte-order mark, which 0.11 refuses.
# proof: repaired

output "half" {
  value = floor(7 / 2)
}
