# Nothing here changes, and 1.x is admitted.
terraform {
  required_version = ">= 0.12"
}
