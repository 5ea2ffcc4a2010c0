# proof: later

variable "public" {
  default = false
}

output "private" {
  value = true && !var.public
}

output "text" {
  value = "wow! ${!var.public}"
}
