# length counts bytes in 0.11 and characters in 0.12.
# run: -var city=Kraków
# run: -var city=Oslo

variable "city" {
  type    = string
  default = "Zürich"
}

output "label_bytes" {
  value = length(replace(urlencode(var.city), "/%../", "_"))
}
