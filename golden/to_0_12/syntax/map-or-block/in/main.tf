variable "sizes" {
  default "web" {
    cpu = "1"
  }
}

locals {
  tags {
    team = "ops" # who to call
  }
}

resource "tls_private_key" "key" {
  algorithm = "ECDSA"
}

resource "tls_cert_request" "request" {
  key_algorithm   = "ECDSA"
  private_key_pem = "${tls_private_key.key.private_key_pem}"

  # Who asks.
  subject = [ # only one
    {
      common_name = "example.com" # the host
    }, # end of the subject
  ]
}

data "archive_file" "bundle" {
  type        = "zip"
  output_path = "bundle.zip"
  source      = [{ filename = "a", content = "a" }, { filename = "b", content = "b" }]
}

data "template_file" "text" {
  template = "$${a}$${b}"

  vars /* for the template */ { # two of them
    a = "1"
    b = "2"
  }
}

resource "null_resource" "server" {
  triggers {}

  provisioner "local-exec" {
    command = "echo $A"

    environment {
      A = "1"
    }
  }
}

module "child" {
  source = "./child"

  tags {
    team = "dev"
  }
}

output "literal" {
  value {
    a = "b"
  }
}

output "all" {
  value = "${jsonencode(var.sizes)} ${local.tags["team"]} ${data.template_file.text.rendered} ${module.child.team}"
}
