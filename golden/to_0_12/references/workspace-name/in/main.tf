variable "sizes" {
  default = { default = "small" }
}

resource "null_resource" "stage" {
  count = "${terraform.env == "default" ? 1 : 0}"
}

output "size" {
  value = "${var.sizes[terraform.env]}-${terraform.workspace}"
}

output "text" {
  value = "terraform.env"
}
