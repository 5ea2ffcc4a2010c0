# Versions of the application.

variable "app" {
  default = "1.0"
}

terraform {
  required_version = ">= 0.12.20"
}
