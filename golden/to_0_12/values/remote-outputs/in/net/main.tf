# proof: none, its two roots are on different releases
variable "base" {
  default = 400
}

output "compared" {
  value = "${var.base + 43}"
}

output "searched" {
  value = ["${var.base + 1}", "${var.base + 2}"]
}

output "converted" {
  value = "${var.base + 3}"
}

output "counted" {
  value = "${var.base + 4}"
}

output "unread" {
  value = "${var.base + 5}"
}

output "encoded" {
  value = [true, "${var.base + 6}"]
}
