# An unquoted bool reaches a template as 1 or 0, and the rendered text must not change.

variable "compress" {
  default = "1"
}

data "template_file" "agent" {
  template = "compress=$${compress} verbose=$${verbose} strict=$${strict}"

  vars = {
    compress = var.compress
    verbose  = "0"
    strict   = "true"
  }
}

resource "null_resource" "host" {
  triggers = {
    boot_script = data.template_file.agent.rendered
  }
}
