# A bare bool default works as a count and in arithmetic because it is "1" or "0".
# run: -var enabled=0
# run: -var enabled=1 -var nodes=1

variable "enabled" {
  type    = bool
  default = true
}

variable "nodes" {
  type    = number
  default = 2
}

resource "null_resource" "balancer" {
  count = var.enabled ? 1 : 0
}

resource "null_resource" "node" {
  count = var.enabled ? var.nodes : 0
}

resource "null_resource" "placeholder" {
  count = var.enabled ? 0 : 1
}
