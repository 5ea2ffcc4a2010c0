# proof: none, no release parses these files
# A slip in 0.11 code is no sign of a later release, where the division would give 3.5.

,output "half" {
  value = "${7 / 2}"
}
