# A command may change folder in any way before it uses a path.

terraform {
  required_version = ">= 0.12.20"

  required_providers {
    null = "~> 2.1"
  }
}

locals {
  enter = "cd /"
  notes = "${abspath(path.module)}/scripts/run.txt"
}

resource "null_resource" "commands" {
  provisioner "local-exec" {
    command = "${local.enter} && cat ${local.notes}"
  }

  provisioner "local-exec" {
    interpreter = ["bash", "-c"]
    command     = "pushd / && cat $NOTES"

    environment = {
      NOTES = "${abspath(path.module)}/scripts/run.txt"
    }
  }

  # The shell finds this before anything has run.
  provisioner "local-exec" {
    command = "${path.module}/scripts/absent.sh || true"
  }
}
