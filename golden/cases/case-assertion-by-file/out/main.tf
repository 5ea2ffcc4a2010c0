# 0.11 calls file() only when the count is 1, so its missing "path" serves as an error message.
variable "stage" {
  type    = string
  default = "dev"
}

resource "null_resource" "check" {
  count = contains(["dev", "prod"], var.stage) ? 0 : 1

  triggers = {
    # Testing count.index keeps this from failing while the count is 0.
    error = count.index >= 0 ? file("stage must be dev or prod") : null
  }
}
