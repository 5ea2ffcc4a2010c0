# proof: none, the newest providers are proven by the journeys
terraform {
  required_version = ">= 0.13"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 3.74"
    }
  }
}

provider "aws" {
  region = "us-east-1"
}

variable "domain" {
  type = string
}

variable "website" {
  type    = map(string)
  default = {}
}

variable "origins" {
  type    = list(string)
  default = []
}

resource "aws_s3_bucket" "records" {
  bucket              = "shop-records"
  acceleration_status = "Enabled"
  request_payer       = "Requester"

  policy = <<POLICY
{"Version": "2012-10-17", "Statement": []}
POLICY

  grant {
    type        = "Group"
    uri         = "http://acs.amazonaws.com/groups/s3/LogDelivery"
    permissions = ["READ_ACP", "WRITE"]
  }

  # The auditors ask for this.
  versioning {
    enabled    = true # since the audit
    mfa_delete = false
  }

  lifecycle_rule {
    id      = "old"
    enabled = true
    prefix  = "old/"
    tags    = { kind = "record" }

    abort_incomplete_multipart_upload_days = 7

    transition {
      date          = "2030-01-01"
      storage_class = "GLACIER"
    }

    noncurrent_version_expiration {
      days = 30
    }
  }

  lifecycle_rule {
    id      = "all"
    enabled = false

    expiration {
      days                         = 400
      expired_object_delete_marker = false
    }
  }

  replication_configuration {
    role = "arn:aws:iam::123456789012:role/copier"

    rules {
      id     = "copy"
      status = "Enabled"

      filter {
        prefix = "new/"
      }

      destination {
        bucket             = "arn:aws:s3:::shop-copies"
        replica_kms_key_id = "arn:aws:kms:us-east-1:123456789012:key/copies"
      }

      source_selection_criteria {
        sse_kms_encrypted_objects {
          enabled = true
        }
      }
    }
  }

  object_lock_configuration {
    object_lock_enabled = "Enabled"

    rule {
      default_retention {
        mode = "GOVERNANCE"
        days = 5
      }
    }
  }

  lifecycle {
    prevent_destroy = true
    ignore_changes  = [tags, lifecycle_rule]
  }
}

resource "aws_s3_bucket" "redirect" {
  bucket = "www.${var.domain}"

  website {
    redirect_all_requests_to = "https://${var.domain}"
  }

  # It stays, since the provider made up its id.
  lifecycle_rule {
    enabled = true

    expiration {
      days = 1
    }
  }
}

resource "aws_s3_bucket" "sites" {
  count  = 2
  bucket = "shop-site-${count.index}"

  dynamic "website" {
    for_each = length(var.website) == 0 ? [] : [var.website]
    content {
      index_document = website.value.index
      error_document = lookup(website.value, "error", null)
    }
  }

  dynamic "cors_rule" {
    for_each = var.origins
    content {
      allowed_methods = ["GET"]
      allowed_origins = [cors_rule.value]
    }
  }

  logging {
    target_bucket = aws_s3_bucket.records.id
  }
}

resource "aws_s3_bucket_object" "index" {
  bucket  = aws_s3_bucket.sites[0].id
  key     = "index.html"
  content = "<h1>Shop</h1>"
}

module "buckets" {
  source = "./buckets"
  names  = ["a", "b"]
}

output "endpoints" {
  value = concat(aws_s3_bucket.sites[*].website_endpoint, [aws_s3_bucket.redirect.website_endpoint])
}

output "index" {
  value = aws_s3_bucket_object.index.id
}

resource "aws_s3_bucket" "unversioned" {
  bucket = "shop-unversioned"

  versioning {
    enabled = false
  }
}
