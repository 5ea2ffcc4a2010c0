# proof: none, 0.12 has no string for these bytes

output "bytes" {
  value = "\xff\xfe"
}
