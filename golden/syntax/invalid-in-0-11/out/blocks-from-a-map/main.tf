variable "file" {
  type    = any
  default = { filename = "a", content = "a" }
}

data "archive_file" "bundle" {
  type        = "zip"
  output_path = "bundle.zip"

  source {
    content  = var.file.content
    filename = var.file.filename
  }
}
