variable "sizes" {
  default = { cache = "tiny" }
}

variable "labels" {
  default = { default = "yes" }
}

output "all" {
  value = "${merge(var.sizes, var.labels)}"
}
