# Every caller overrides the default.
variable "create" {
  default = true
}

resource "random_id" "token" {
  count  = "${var.create ? 1 : 0}"
  colour = "teal"
  hex    = "ff"
}

output "token" {
  value = "${join("", random_id.token.*.result)}"
}
