# Only 0.11 parses a quoted name in a block, and only later releases parse the space after a dot.
resource "null_resource" "zone" {
  triggers {
    "zone.name" = "zone-${var.zones. 0}"
  }
}
