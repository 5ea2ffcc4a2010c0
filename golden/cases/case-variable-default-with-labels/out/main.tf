# Labelled default blocks and nested blocks spell a map of maps.

variable "plans" {
  type = map(map(string))
  default = {
    "small" = {
      cpu = "1"
    }
    "large" = {
      cpu  = "8"
      disk = "ssd"
    }
  }
}

variable "regions" {
  type = map(map(string))
  default = {
    europe = {
      primary = "eu-1"
    }
  }
}

output "plans" {
  value = var.plans
}

output "primary" {
  value = var.regions["europe"]["primary"]
}
