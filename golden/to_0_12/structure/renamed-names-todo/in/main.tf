# proof: none, whoever runs this root must use the new names

variable "version" {
  default = "1.0"
}

output "1st" {
  value = "${var.version}"
}

output "with.dot" {
  value = "a"
}
