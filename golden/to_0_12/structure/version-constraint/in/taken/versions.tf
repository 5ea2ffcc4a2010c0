# Versions of the application.

variable "app" {
  default = "1.0"
}
