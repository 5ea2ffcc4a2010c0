# proof: none, 0.12 cannot ignore one key of a map that is unknown as a whole

variable "tags" {
  type    = map(string)
  default = { name = "base" }
}

resource "null_resource" "stamped" {
  triggers = merge(var.tags, { created = timestamp() })

  lifecycle {
    # TF-UPGRADE-TODO: 0.12 cannot ignore one key of a merge() that holds uuid(), timestamp() or bcrypt().
    # Write the map without merge(), or ignore the whole map.
    ignore_changes = [triggers["created"]]
  }
}
