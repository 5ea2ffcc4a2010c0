# proof: none, only some of the values are hexadecimal

variable "mask" {
  default = "0x1F"
}

output "next" {
  value = "${var.mask + 1}"
}
