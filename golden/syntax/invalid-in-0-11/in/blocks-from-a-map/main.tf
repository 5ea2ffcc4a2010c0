variable "file" {
  default = { filename = "a", content = "a" }
}

data "archive_file" "bundle" {
  type        = "zip"
  output_path = "bundle.zip"
  source      = "${var.file}"
}
