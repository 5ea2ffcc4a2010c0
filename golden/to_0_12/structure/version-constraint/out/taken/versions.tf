# Versions of the application.

variable "app" {
  type    = string
  default = "1.0"
}

terraform {
  required_version = ">= 0.12.20"
}
