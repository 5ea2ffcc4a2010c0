variable "names" {
  type = set(string)
}

variable "acl" {
  type    = string
  default = null
}

resource "aws_s3_bucket" "this" {
  for_each = var.names

  bucket = each.key
  acl    = var.acl

  server_side_encryption_configuration {
    rule {
      apply_server_side_encryption_by_default {
        sse_algorithm = "AES256"
      }
    }
  }
}
