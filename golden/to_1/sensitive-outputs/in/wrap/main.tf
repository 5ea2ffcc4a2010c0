variable "text" {}

output "wrapped" {
  value = "<${var.text}>"
}

output "token" {
  value     = "abc"
  sensitive = true
}
