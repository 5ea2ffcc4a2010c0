# One block list mixes literal blocks with a variable that may be empty or use any key of the schema.
# run: -var 'extra_parts=[{content="echo a",filename="a.sh"},{content="x: 1",merge_type="dict()"}]'

variable "extra_parts" {
  type    = list(map(string))
  default = []
}

data "template_cloudinit_config" "boot" {
  gzip          = false
  base64_encode = false

  part {
    content = "echo start"
  }

  dynamic "part" {
    for_each = var.extra_parts
    content {
      content      = part.value.content
      content_type = lookup(part.value, "content_type", null)
      filename     = lookup(part.value, "filename", null)
      merge_type   = lookup(part.value, "merge_type", null)
    }
  }

  part {
    content = "echo finish"
  }
}

output "rendered" {
  value = data.template_cloudinit_config.boot.rendered
}
