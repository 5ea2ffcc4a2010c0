# proof: none, it has a TODO
# The upgrade to 0.12 adds lines above the provisioner. The message must still give line 18.
variable "debug" {
  type    = any
  default = true
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  debug_text = var.debug == true ? "1" : (var.debug == false ? "0" : var.debug)
}

variable "rules" { type = any }

resource "aws_security_group" "app" {
  dynamic "ingress" {
    for_each = var.rules
    content {
      cidr_blocks      = lookup(ingress.value, "cidr_blocks", null)
      description      = lookup(ingress.value, "description", null)
      from_port        = lookup(ingress.value, "from_port", null)
      ipv6_cidr_blocks = lookup(ingress.value, "ipv6_cidr_blocks", null)
      prefix_list_ids  = lookup(ingress.value, "prefix_list_ids", null)
      protocol         = lookup(ingress.value, "protocol", null)
      security_groups  = lookup(ingress.value, "security_groups", null)
      self             = lookup(ingress.value, "self", null)
      to_port          = lookup(ingress.value, "to_port", null)
    }
  }

  name = "debug-${local.debug_text}"
}

resource "null_resource" "app" {
  triggers = {
    script = <<EOF
echo ${local.debug_text}
EOF
  }

  # TF-UPGRADE-TODO: 1.x has no "habitat" provisioner.
  # Run the tool from a remote-exec provisioner or from user data.
  provisioner "habitat" {
    connection {
      # TF-UPGRADE-TODO: 0.12 needs a host for this connection, and no longer takes one from the provider.
      # Set it to the address of the machine.
      host = ""
    }
  }
}
