variable "sizes" {
  type    = map(string)
  default = { default = "small" }
}

resource "null_resource" "stage" {
  count = terraform.workspace == "default" ? 1 : 0
}

output "size" {
  value = "${var.sizes[terraform.workspace]}-${terraform.workspace}"
}

output "text" {
  value = "terraform.env"
}
