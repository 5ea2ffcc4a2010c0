variable "text" {
  type = string
}

output "wrapped" {
  value = "<${var.text}>"
}

output "token" {
  value     = "abc"
  sensitive = true
}
