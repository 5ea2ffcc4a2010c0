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
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_acl" "this" {
  for_each = { for key, value in var.names : key => value if var.acl != null }

  bucket = aws_s3_bucket.this[each.key].id
  acl    = var.acl
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_server_side_encryption_configuration" "this" {
  for_each = var.names

  bucket = aws_s3_bucket.this[each.key].id

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm = "AES256"
    }
  }
}
