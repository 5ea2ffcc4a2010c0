variable "sizes" {
  type    = map(any)
  default = { cache = "tiny" }
}

variable "labels" {
  type    = map(string)
  default = { default = "yes" }
}

output "all" {
  value = merge(var.sizes, var.labels)
}
