# The root's paths were absolute. That shows where they are stored, cut or compared.

locals {
  scripts = "${abspath(path.module)}/scripts"
}

resource "null_resource" "stored" {
  triggers = {
    script = "${local.scripts}/run.txt"
    root   = abspath(path.root)
    hash   = filemd5("${path.module}/scripts/run.txt")
  }

  provisioner "local-exec" {
    command = "cat ${abspath(path.module)}/scripts/run.txt"
  }
}

module "reader" {
  source = "./reader"
  folder = "${path.module}/scripts"
}

output "folder_name" {
  value = basename(abspath(path.module))
}

output "working_folder" {
  value = path.cwd
}

output "read_by_child" {
  value = module.reader.text
}

output "root_from_child" {
  value = module.reader.root
}
