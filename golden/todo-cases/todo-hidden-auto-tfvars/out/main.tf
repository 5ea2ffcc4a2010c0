# proof: none, a person must delete or rename the file
# 0.11 ignores a hidden variable file, and 0.12 loads it.

variable "size" {
  type    = string
  default = "small"
}
output "size" { value = var.size }
