# An unquoted bool reaches a template as 1 or 0, and the rendered text must not change.

variable "compress" {
  default = true
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  compress_text = var.compress == true ? "1" : (var.compress == false ? "0" : var.compress)
}

data "template_file" "agent" {
  template = "compress=$${compress} verbose=$${verbose} strict=$${strict}"

  vars = {
    compress = local.compress_text
    verbose  = "0"
    strict   = "true"
  }
}

resource "null_resource" "host" {
  triggers = {
    boot_script = data.template_file.agent.rendered
  }
}
