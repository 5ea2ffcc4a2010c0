# A command may change folder in any way before it uses a path.

locals {
  enter = "cd /"
  notes = "${path.module}/scripts/run.txt"
}

resource "null_resource" "commands" {
  provisioner "local-exec" {
    command = "${local.enter} && cat ${local.notes}"
  }

  provisioner "local-exec" {
    interpreter = ["bash", "-c"]
    command     = "pushd / && cat $NOTES"

    environment {
      NOTES = "${path.module}/scripts/run.txt"
    }
  }

  # The shell finds this before anything has run.
  provisioner "local-exec" {
    command = "${path.module}/scripts/absent.sh || true"
  }
}
