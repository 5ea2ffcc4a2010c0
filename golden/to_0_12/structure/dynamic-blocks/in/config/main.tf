variable "parts" {
  type = "list"
}

data "template_cloudinit_config" "this" {
  gzip          = false
  base64_encode = false

  part = [
    # Always first.
    {
      content = "header"
    },

    # Then the caller's.
    "${var.parts}",
  ]
}

output "rendered" {
  value = "${data.template_cloudinit_config.this.rendered}"
}
