# proof: none, 0.12 cannot ignore one key of a map that is unknown as a whole

variable "tags" {
  default = { name = "base" }
}

resource "null_resource" "stamped" {
  triggers = "${merge(var.tags, map("created", timestamp()))}"

  lifecycle {
    ignore_changes = ["triggers.created"]
  }
}
