variable "names" {
  type = list(string)
}

variable "log_bucket" {
  type = string
}

variable "acl" {
  type    = string
  default = "private"
}

variable "policy" {
  type    = string
  default = ""
}

variable "is_versioned" {
  type    = bool
  default = false
}

variable "cors_rules" {
  type    = any
  default = []
}

resource "aws_s3_bucket" "this" {
  count  = length(var.names)
  bucket = var.names[count.index]
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_acl" "this" {
  count = length(var.names)

  bucket = aws_s3_bucket.this[count.index].id
  acl    = var.acl
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_policy" "this" {
  count = var.policy != "" ? length(var.names) : 0

  bucket = aws_s3_bucket.this[count.index].id
  policy = var.policy
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_versioning" "this" {
  count = var.is_versioned ? length(var.names) : 0

  bucket = aws_s3_bucket.this[count.index].id

  versioning_configuration {
    status = "Enabled"
  }
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_website_configuration" "this" {
  count = length(var.names)

  bucket = aws_s3_bucket.this[count.index].id

  index_document {
    suffix = "index.html"
  }
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_cors_configuration" "this" {
  count = length(var.cors_rules) > 0 ? length(var.names) : 0

  bucket = aws_s3_bucket.this[count.index].id

  # The upgrade makes a dynamic block of this.
  dynamic "cors_rule" {
    for_each = var.cors_rules
    content {
      allowed_headers = lookup(cors_rule.value, "allowed_headers", null)
      allowed_methods = cors_rule.value.allowed_methods
      allowed_origins = cors_rule.value.allowed_origins
      expose_headers  = lookup(cors_rule.value, "expose_headers", null)
      max_age_seconds = lookup(cors_rule.value, "max_age_seconds", null)
    }
  }
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_logging" "this" {
  count = length(var.names)

  bucket        = aws_s3_bucket.this[count.index].id
  target_bucket = var.log_bucket
  target_prefix = "${var.names[count.index]}/"
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_lifecycle_configuration" "this" {
  count = length(var.names)

  bucket = aws_s3_bucket.this[count.index].id

  rule {
    id     = "uploads"
    status = var.is_versioned ? "Enabled" : "Disabled"

    expiration {
      days = 365
    }

    filter {}

    abort_incomplete_multipart_upload {
      days_after_initiation = 3
    }
  }
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_bucket_server_side_encryption_configuration" "this" {
  count = length(var.names)

  bucket = aws_s3_bucket.this[count.index].id

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm = "AES256"
    }
  }
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_object" "index" {
  count   = length(var.names)
  bucket  = aws_s3_bucket.this[count.index].id
  key     = "index.html"
  content = "<h1>Shop</h1>"
}

output "endpoints" {
  value = aws_s3_bucket_website_configuration.this[*].website_endpoint
}

output "pages" {
  value = aws_s3_object.index[*].key
}
