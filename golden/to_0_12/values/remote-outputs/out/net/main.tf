# proof: none, its two roots are on different releases
variable "base" {
  type    = number
  default = 400
}

output "compared" {
  value = tostring(var.base + 43)
}

output "searched" {
  value = [tostring(var.base + 1), tostring(var.base + 2)]
}

output "converted" {
  value = var.base + 3
}

output "counted" {
  value = var.base + 4
}

output "unread" {
  value = var.base + 5
}

output "encoded" {
  value = [true, tostring(var.base + 6)]
}
