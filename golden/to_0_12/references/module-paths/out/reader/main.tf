variable "folder" {
  type = string
}

output "text" {
  value = "${file("${var.folder}/run.txt")}${file("${path.module}/own.txt")}"
}

output "root" {
  value = basename(abspath(path.root))
}
