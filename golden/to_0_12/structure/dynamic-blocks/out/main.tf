# Blocks that come from a variable, a caller or a function.
# run: -var 'files=[]'
# run: -var 'files=[{filename="z.txt",content="z"}]'

variable "files" {
  type = any
  default = [
    {
      filename = "a.txt"
      content  = true
    },
  ]
}

locals {
  # Terraform 0.11 wrote a bare bool as "1" or "0".
  files_text = [for item in var.files : { for key, value in item : key => try(value == true ? "1" : (value == false ? "0" : value), value) }]
}

data "archive_file" "bundle" {
  type        = "zip"
  output_path = "bundle.zip"

  # From the user.
  dynamic "source" {
    for_each = local.files_text
    content {
      content  = source.value.content
      filename = source.value.filename
    }
  } # may be empty

  source {
    filename = "last.txt"
    content  = "last"
  }
}

data "archive_file" "built" {
  type        = "zip"
  output_path = "built.zip"

  dynamic "source" {
    for_each = concat([{ filename = "b.txt", content = "b" }], local.files_text)
    content {
      content  = source.value.content
      filename = source.value.filename
    }
  }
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
  value = module.config.rendered
}
