# proof: none, the callers are outside the tree

resource "null_resource" "audited" {
  provider = "null.audit"
}
