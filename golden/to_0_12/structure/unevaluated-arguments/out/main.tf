# 0.11 evaluates nothing in a resource whose count is 0.
variable "names" {
  type    = list(string)
  default = []
}

variable "owner" {
  type    = string
  default = "ops"
}

locals {
  network = ""
  ports   = ""
  owners  = { first = var.owner }
  sizes   = { small = 1 }
}

resource "null_resource" "constant_count" {
  count = local.network == "" ? 0 : 1

  triggers = {
    # Testing count.index keeps this from failing while the count is 0.
    gateway = count.index >= 0 ? cidrhost(local.network, 1) : null
    # Testing count.index keeps this from failing while the count is 0.
    port = count.index >= 0 ? local.ports + 1 : null
    # Testing count.index keeps this from failing while the count is 0.
    second  = count.index >= 0 ? slice(split(",", local.ports), 1, 2)[0] : null
    present = local.sizes["small"]
  }
}

resource "null_resource" "variable_count" {
  count = length(var.names)

  triggers = {
    name = var.names[count.index]
    # Testing count.index keeps this from failing while the count is 0.
    key = count.index >= 0 ? file("${path.module}/missing.pub") : null
    # Testing count.index keeps this from failing while the count is 0.
    digest = count.index >= 0 ? filemd5("${path.module}/missing.zip") : null
    # Testing count.index keeps this from failing while the count is 0.
    absent  = count.index >= 0 ? local.owners["second"] : null
    present = file("${path.module}/main.tf")
  }

  provisioner "local-exec" {
    # Testing count.index keeps this from failing while the count is 0.
    command = count.index >= 0 ? "echo ${local.sizes["large"]}" : null
  }
}

data "template_file" "unused" {
  count = length(var.names)
  # Testing count.index keeps this from failing while the count is 0.
  template = count.index >= 0 ? file("missing.tpl") : null
}
