# proof: none, it has a TODO
# The upgrade to 0.12 adds lines above the provisioner. The message must still give line 18.
variable "debug" { default = true }

variable "rules" { type = "list" }

resource "aws_security_group" "app" {
  ingress = ["${var.rules}"]
  name    = "debug-${var.debug}"
}

resource "null_resource" "app" {
  triggers { script = <<EOF
echo ${var.debug}
EOF
  }

  provisioner "habitat" {}
}
