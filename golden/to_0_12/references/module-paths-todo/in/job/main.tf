resource "local_file" "stored" {
  filename = "${path.module}/rendered.txt"
  content  = "${file("${path.module}/template.txt")}"
}
