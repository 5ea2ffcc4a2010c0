# 0.11 ignores the bogus argument, whose name holds an interpolation, while the count is 0.
variable "stage" {
  type    = string
  default = "default"
}

resource "null_resource" "guard" {
  count = terraform.workspace == var.stage ? 0 : tonumber("select the workspace ${var.stage} first")
}
