# 0.11 evaluates nothing in a resource whose count is 0.
variable "names" {
  default = []
}

variable "owner" {
  default = "ops"
}

locals {
  network = ""
  ports   = ""
  owners  = { first = "${var.owner}" }
  sizes   = { small = 1 }
}

resource "null_resource" "constant_count" {
  count = "${local.network == "" ? 0 : 1}"

  triggers {
    gateway = "${cidrhost(local.network, 1)}"
    port    = "${local.ports + 1}"
    second  = "${element(slice(split(",", local.ports), 1, 2), 0)}"
    present = "${local.sizes["small"]}"
  }
}

resource "null_resource" "variable_count" {
  count = "${length(var.names)}"

  triggers {
    name    = "${var.names[count.index]}"
    key     = "${file("${path.module}/missing.pub")}"
    digest  = "${md5(file("${path.module}/missing.zip"))}"
    absent  = "${lookup(local.owners, "second")}"
    present = "${file("${path.module}/main.tf")}"
  }

  provisioner "local-exec" {
    command = "echo ${local.sizes["large"]}"
  }
}

data "template_file" "unused" {
  count    = "${length(var.names)}"
  template = "${file("missing.tpl")}"
}
