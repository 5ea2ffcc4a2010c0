variable "names" {
  type = "list"
}

variable "log_bucket" {}

variable "acl" {
  default = "private"
}

variable "policy" {
  default = ""
}

variable "is_versioned" {
  default = false
}

variable "cors_rules" {
  default = []
}

resource "aws_s3_bucket" "this" {
  count  = "${length(var.names)}"
  bucket = "${element(var.names, count.index)}"
  acl    = "${var.acl}"
  policy = "${var.policy}"

  # The upgrade makes a dynamic block of this.
  cors_rule = "${var.cors_rules}"

  versioning {
    enabled = "${var.is_versioned}"
  }

  website {
    index_document = "index.html"
  }

  logging {
    target_bucket = "${var.log_bucket}"
    target_prefix = "${element(var.names, count.index)}/"
  }

  lifecycle_rule {
    id      = "uploads"
    enabled = "${var.is_versioned}"

    abort_incomplete_multipart_upload_days = 3

    expiration {
      days = 365
    }
  }

  server_side_encryption_configuration {
    rule {
      apply_server_side_encryption_by_default {
        sse_algorithm = "AES256"
      }
    }
  }
}

resource "aws_s3_bucket_object" "index" {
  count   = "${length(var.names)}"
  bucket  = "${element(aws_s3_bucket.this.*.id, count.index)}"
  key     = "index.html"
  content = "<h1>Shop</h1>"
}

output "endpoints" {
  value = "${aws_s3_bucket.this.*.website_endpoint}"
}

output "pages" {
  value = "${aws_s3_bucket_object.index.*.id}"
}
