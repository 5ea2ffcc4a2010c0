# Pasted from main.tf.
locals {
  port = 80 # again
  path = "health"
}

locals {
  name = "web"
}

variable "region" {
  type    = string
  default = "eu"
}
