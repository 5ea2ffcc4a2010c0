# 0.11 does not index the empty list, since the count is 0.
locals {
  mirrors = []
}

resource "null_resource" "sync" {
  count = length(local.mirrors) > 0 ? 1 : 0

  triggers = {
    # Testing count.index keeps this from failing while the count is 0.
    primary = count.index >= 0 ? local.mirrors[0] : null
  }
}
