variable "parts" {
  type = list(map(string))
}

data "template_cloudinit_config" "this" {
  gzip          = false
  base64_encode = false

  # Always first.
  part {
    content = "header"
  }

  # Then the caller's.
  dynamic "part" {
    for_each = var.parts
    content {
      content      = part.value.content
      content_type = lookup(part.value, "content_type", null)
      filename     = lookup(part.value, "filename", null)
      merge_type   = lookup(part.value, "merge_type", null)
    }
  }
}

output "rendered" {
  value = data.template_cloudinit_config.this.rendered
}
