# proof: none, 0.11 stored the key's source text

variable "cluster" {
  default = "main"
}

locals {
  interpolated = {
    "${var.cluster}" = "owned"
  }
}

resource "null_resource" "node" {
  triggers = {
    "cluster/${var.cluster}" = "owned"
    "plain/key"              = "${var.cluster}"
  }
}

resource "null_resource" "computed" {
  triggers = "${map("cluster/${var.cluster}", "owned")}"
}
