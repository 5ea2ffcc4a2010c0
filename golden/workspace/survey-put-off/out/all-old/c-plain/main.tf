# Larger than a-unsure, whose survey therefore waits for this module's group.
output "name" {
  value = "plain"
}
