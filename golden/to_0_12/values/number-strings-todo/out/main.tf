# proof: none, only some of the values are hexadecimal

variable "mask" {
  type    = string
  default = "0x1F"
}

output "next" {
  # TF-UPGRADE-TODO: a value that reaches this has a leading 0 or 0x, which 0.11 read as octal or hexadecimal.
  # Write the number in decimal, with no leading zero, where it is set.
  value = var.mask + 1
}
