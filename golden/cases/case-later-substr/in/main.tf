# Code that only 1.x can run keeps 1.x's meaning.
# proof: latest

variable "s" {
  type     = object({ a = optional(string, "hello") })
  default  = {}
  nullable = false
}
resource "terraform_data" "x" {}
output "o" {
  value = substr(var.s.a, 1, 0)
}
output "p" {
  value = one([startswith(var.s.a, "h")])
}
