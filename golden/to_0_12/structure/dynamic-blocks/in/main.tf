# Blocks that come from a variable, a caller or a function.
# run: -var 'files=[]'
# run: -var 'files=[{filename="z.txt",content="z"}]'

variable "files" {
  default = [
    {
      filename = "a.txt"
      content  = true
    },
  ]
}

data "archive_file" "bundle" {
  type        = "zip"
  output_path = "bundle.zip"

  # From the user.
  source = ["${var.files}"] # may be empty

  source {
    filename = "last.txt"
    content  = "last"
  }
}

data "archive_file" "built" {
  type        = "zip"
  output_path = "built.zip"
  source      = "${concat(list(map("filename", "b.txt", "content", "b")), var.files)}"
}

module "config" {
  source = "./config"

  parts = [
    {
      content  = "one"
      filename = "one.cfg"
    },
    {
      content      = "two"
      content_type = "text/x-shellscript"
    },
  ]
}

output "hashes" {
  value = "${data.archive_file.bundle.output_md5} ${data.archive_file.built.output_md5}"
}

output "config" {
  value = "${module.config.rendered}"
}
