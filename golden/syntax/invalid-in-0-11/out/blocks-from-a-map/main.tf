variable "file" {
  type    = any
  default = { filename = "a", content = "a" }
}

data "archive_file" "bundle" {
  type        = "zip"
  output_path = "bundle.zip"

  dynamic "source" {
    for_each = [var.file]
    content {
      content  = source.value.content
      filename = source.value.filename
    }
  }
}
