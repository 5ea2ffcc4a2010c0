# proof: none, no rewrite keeps it
# 0.11 does not check that a map's value is a string while the count is 0.
variable "hosts" {
  type    = list(any)
  default = []
}

resource "null_resource" "configure" {
  count = length(var.hosts)

  # TF-UPGRADE-TODO: "triggers" does not take a value of this type, and 0.12 checks that even while the count is 0.
  # Give it the type that the provider asks for, or remove it.
  triggers = {
    hosts = var.hosts
  }
}
