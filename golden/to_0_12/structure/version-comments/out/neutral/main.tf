terraform {
  # Keep this the same as in CI.
  required_version = ">= 0.12.20"
}
