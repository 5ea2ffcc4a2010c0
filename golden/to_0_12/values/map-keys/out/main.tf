# proof: none, 0.11 stored the key's source text

variable "cluster" {
  type    = string
  default = "main"
}

locals {
  interpolated = {
    (var.cluster) = "owned"
  }
}

resource "null_resource" "node" {
  triggers = {
    # TF-UPGRADE-TODO: 0.11 stored this key without interpolating it, and 0.12 interpolates it.
    # Accept the change in the plan, or escape the key with $${ and give it "".
    "cluster/${var.cluster}" = "owned"
    "plain/key"              = var.cluster
  }
}

resource "null_resource" "computed" {
  triggers = { "cluster/${var.cluster}" = "owned" }
}
