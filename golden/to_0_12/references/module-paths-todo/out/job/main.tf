resource "local_file" "stored" {
  # TF-UPGRADE-TODO: 0.11 stored a path under .terraform/modules here, and 0.12 gives another.
  # Expect one change to the resource that stores it, or ignore changes to that argument.
  filename = "${abspath(path.module)}/rendered.txt"
  content  = file("${path.module}/template.txt")
}
