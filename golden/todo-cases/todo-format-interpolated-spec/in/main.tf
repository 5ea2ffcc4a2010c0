# proof: none, no rewrite keeps it
# 0.11 appends %!(EXTRA string=a) for an argument that the interpolated format does not use.
variable "name" {
  default = "web"
}

output "host" {
  value = "${format("${var.name}-node", "a")}"
}
