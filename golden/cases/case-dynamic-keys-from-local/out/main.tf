# Blocks taken from a local list of maps, where an optional key is missing from one item.

locals {
  parts = [
    {
      content_type = "text/cloud-config"
      content      = "package_update: true"
    },
    {
      content = "echo ready"
    },
  ]
}

data "template_cloudinit_config" "boot" {
  gzip          = false
  base64_encode = false

  dynamic "part" {
    for_each = local.parts
    content {
      content      = part.value.content
      content_type = lookup(part.value, "content_type", null)
    }
  }
}

output "rendered" {
  value = data.template_cloudinit_config.boot.rendered
}
