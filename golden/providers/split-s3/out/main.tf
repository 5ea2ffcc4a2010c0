# proof: none, the newest providers are proven by the journeys
terraform {
  required_version = ">= 1.7"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.46"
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
  object_lock_enabled = true

  lifecycle {
    prevent_destroy = true
    ignore_changes  = [tags]
  }
}

data "aws_canonical_user_id" "current" {}

resource "aws_s3_bucket_acl" "records" {
  bucket = aws_s3_bucket.records.id

  access_control_policy {
    owner {
      id = data.aws_canonical_user_id.current.id
    }

    grant {
      permission = "READ_ACP"

      grantee {
        type = "Group"
        uri  = "http://acs.amazonaws.com/groups/s3/LogDelivery"
      }
    }

    grant {
      permission = "WRITE"

      grantee {
        type = "Group"
        uri  = "http://acs.amazonaws.com/groups/s3/LogDelivery"
      }
    }
  }
}

resource "aws_s3_bucket_policy" "records" {
  bucket = aws_s3_bucket.records.id
  policy = <<POLICY
{"Version": "2012-10-17", "Statement": []}
POLICY
}

resource "aws_s3_bucket_versioning" "records" {
  bucket = aws_s3_bucket.records.id

  # The auditors ask for this.
  versioning_configuration {
    status = "Enabled" # since the audit
  }
}

resource "aws_s3_bucket_lifecycle_configuration" "records" {
  bucket = aws_s3_bucket.records.id

  rule {
    id     = "old"
    status = "Enabled"

    transition {
      date          = "2030-01-01T00:00:00Z"
      storage_class = "GLACIER"
    }

    noncurrent_version_expiration {
      noncurrent_days = 30
    }

    filter {
      and {
        prefix = "old/"
        tags   = { kind = "record" }
      }
    }

    abort_incomplete_multipart_upload {
      days_after_initiation = 7
    }
  }

  rule {
    id     = "all"
    status = "Disabled"

    expiration {
      days = 400
    }

    filter {}
  }

  lifecycle {
    ignore_changes = [rule]
  }
}

resource "aws_s3_bucket_replication_configuration" "records" {
  bucket = aws_s3_bucket.records.id
  role   = "arn:aws:iam::123456789012:role/copier"

  rule {
    id     = "copy"
    status = "Enabled"

    filter {
      prefix = "new/"
    }

    destination {
      bucket = "arn:aws:s3:::shop-copies"

      encryption_configuration {
        replica_kms_key_id = "arn:aws:kms:us-east-1:123456789012:key/copies"
      }
    }

    source_selection_criteria {
      sse_kms_encrypted_objects {
        status = "Enabled"
      }
    }

    delete_marker_replication {
      status = "Disabled"
    }
  }

  depends_on = [aws_s3_bucket_versioning.records]
}

resource "aws_s3_bucket_accelerate_configuration" "records" {
  bucket = aws_s3_bucket.records.id
  status = "Enabled"
}

resource "aws_s3_bucket_request_payment_configuration" "records" {
  bucket = aws_s3_bucket.records.id
  payer  = "Requester"
}

resource "aws_s3_bucket_object_lock_configuration" "records" {
  bucket = aws_s3_bucket.records.id

  rule {
    default_retention {
      mode = "GOVERNANCE"
      days = 5
    }
  }
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  to = aws_s3_bucket_acl.records
  id = aws_s3_bucket.records.id
}

import {
  to = aws_s3_bucket_policy.records
  id = aws_s3_bucket.records.id
}

import {
  to = aws_s3_bucket_versioning.records
  id = aws_s3_bucket.records.id
}

import {
  to = aws_s3_bucket_lifecycle_configuration.records
  id = aws_s3_bucket.records.id
}

import {
  to = aws_s3_bucket_replication_configuration.records
  id = aws_s3_bucket.records.id
}

import {
  to = aws_s3_bucket_accelerate_configuration.records
  id = aws_s3_bucket.records.id
}

import {
  to = aws_s3_bucket_request_payment_configuration.records
  id = aws_s3_bucket.records.id
}

import {
  to = aws_s3_bucket_object_lock_configuration.records
  id = aws_s3_bucket.records.id
}

resource "aws_s3_bucket" "redirect" {
  bucket = "www.${var.domain}"

  # It stays, since the provider made up its id.
  lifecycle_rule {
    enabled = true

    expiration {
      days = 1
    }
  }
}

resource "aws_s3_bucket_website_configuration" "redirect" {
  bucket = aws_s3_bucket.redirect.id

  redirect_all_requests_to {
    host_name = var.domain
    protocol  = "https"
  }
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  to = aws_s3_bucket_website_configuration.redirect
  id = aws_s3_bucket.redirect.id
}

resource "aws_s3_bucket" "sites" {
  count  = 2
  bucket = "shop-site-${count.index}"
}

resource "aws_s3_bucket_website_configuration" "sites" {
  count = length(var.website) != 0 ? 2 : 0

  bucket = aws_s3_bucket.sites[count.index].id

  dynamic "index_document" {
    for_each = var.website.index != null ? [1] : []
    content {
      suffix = var.website.index
    }
  }

  dynamic "error_document" {
    for_each = lookup(var.website, "error", null) != null ? [1] : []
    content {
      key = lookup(var.website, "error", null)
    }
  }
}

resource "aws_s3_bucket_cors_configuration" "sites" {
  count = length(var.origins) > 0 ? 2 : 0

  bucket = aws_s3_bucket.sites[count.index].id

  dynamic "cors_rule" {
    for_each = var.origins
    content {
      allowed_methods = ["GET"]
      allowed_origins = [cors_rule.value]
    }
  }
}

resource "aws_s3_bucket_logging" "sites" {
  count = 2

  bucket        = aws_s3_bucket.sites[count.index].id
  target_bucket = aws_s3_bucket.records.id
  target_prefix = ""
}

# Delete import blocks once applied: they fail where there is nothing to import.
import {
  for_each = [for index in range(length(var.website) != 0 ? 2 : 0) : index]
  to       = aws_s3_bucket_website_configuration.sites[each.key]
  id       = aws_s3_bucket.sites[each.key].id
}

import {
  for_each = [for index in range(length(var.origins) > 0 ? 2 : 0) : index]
  to       = aws_s3_bucket_cors_configuration.sites[each.key]
  id       = aws_s3_bucket.sites[each.key].id
}

import {
  for_each = [for index in range(2) : index]
  to       = aws_s3_bucket_logging.sites[each.key]
  id       = aws_s3_bucket.sites[each.key].id
}

# TF-UPGRADE-TODO: the aws provider would create this again, unless the state changes with the code.
# Run tfupgrade --to latest --state FILE, and push the state that it writes.
resource "aws_s3_object" "index" {
  bucket  = aws_s3_bucket.sites[0].id
  key     = "index.html"
  content = "<h1>Shop</h1>"
}

module "buckets" {
  source = "./buckets"
  names  = ["a", "b"]
}

output "endpoints" {
  value = concat([for index in range(2) : try(aws_s3_bucket_website_configuration.sites[index].website_endpoint, null)], [aws_s3_bucket_website_configuration.redirect.website_endpoint])
}

output "index" {
  value = aws_s3_object.index.key
}

resource "aws_s3_bucket" "unversioned" {
  bucket = "shop-unversioned"
}
