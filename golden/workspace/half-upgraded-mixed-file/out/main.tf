# proof: repaired
# Edited partway: no release runs this file.

variable "enabled" {
  type    = bool
  default = true
}

variable "names" {
  type    = list(string)
  default = ["a"]
}

resource "null_resource" "node" {
  count = var.enabled ? 1 : 0

  triggers = {
    "k8s.io/role" = var.names[0]
    name          = var.names[0]
  }

  lifecycle {
    ignore_changes = [triggers["k8s.io/role"]]
  }
}

resource "random_string" "token" {
  length = 12
}

data "archive_file" "bundle" {
  type        = "zip"
  output_path = "bundle.zip"

  source {
    filename = "a.txt"
    content  = join(",", [for name in var.names : name])
  }
}
