# The root's paths were absolute. That shows where they are stored, cut or compared.

locals {
  scripts = "${path.module}/scripts"
}

resource "null_resource" "stored" {
  triggers = {
    script = "${local.scripts}/run.txt"
    root   = "${path.root}"
    hash   = "${md5(file("${path.module}/scripts/run.txt"))}"
  }

  provisioner "local-exec" {
    command = "cat ${path.module}/scripts/run.txt"
  }
}

module "reader" {
  source = "./reader"
  folder = "${path.module}/scripts"
}

output "folder_name" {
  value = "${basename(path.module)}"
}

output "working_folder" {
  value = "${path.cwd}"
}

output "read_by_child" {
  value = "${module.reader.text}"
}

output "root_from_child" {
  value = "${module.reader.root}"
}
